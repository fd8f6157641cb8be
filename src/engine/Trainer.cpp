#include "engine/Trainer.h"

#include "core/Toml.h"
#include "engine/Cuda.h"
#include "engine/EngineSettings.h"
#include "engine/Memory.h"
#include "engine/OptimizerSettings.h"
#include "engine/team/Team.h"
#include "nn/GeneratorLease.h"

#include <QScopeGuard>

#include <c10/core/DeviceGuard.h>

namespace stoker::engine {
namespace {

const std::string kRollbackPrefix = "rollback.";

Model& placed(Model& model, const Compute& compute)
{
    useCompute(compute);
    place(model, compute.device);
    return model;
}

StepOptions stepOptions(const Settings& settings, const Compute& compute)
{
    return {optimizerOptions(settings), settings[kAverageDecay], settings[kMicroBatch], compute.seat.count > 1};
}

/// Each process draws numbers of its own.
quint64 seedOfStep(const Settings& settings, qint64 step, int rank)
{
    Random random(settings[kSeed], RandomStream::Step, step);
    for (int before = 0; before < rank; ++before)
        static_cast<void>(random.bits());
    return random.bits();
}

/// The other half is for validation, and for whoever else needs the card.
DataPlace placeForData(at::Device device)
{
    if (!device.is_cuda())
        return {};
    return {device, [device] { return cuda::freeBytes(device) / 2; }};
}

} // namespace

Trainer::Inference::Inference(Trainer& trainer)
    : m_trainer(trainer)
    , m_scope(&trainer.m_model)
{
    m_trainer.m_step.swapWithAverage();
}

Trainer::Inference::~Inference()
{
    try {
        m_trainer.m_step.swapWithAverage();
    } catch (const std::exception&) {
        m_trainer.m_whole = false; // The device has failed.
    }
}

Trainer::Trainer(Model& model, std::shared_ptr<const data::Dataset> dataset, const Settings& settings,
                 const Compute& compute)
    : m_model(placed(model, compute))
    , m_settings(settings)
    , m_compute(compute)
    , m_step(model, stepOptions(settings, compute), compute.device)
    , m_schedule(settings)
    , m_inFlight(compute.device)
    , m_feed(std::move(dataset), settings, placeForData(compute.device), m_step.plan().batchCount(), compute.seat)
{}

void Trainer::restore(formats::StoredTensors snapshot, const Position& position, const Schedule& schedule,
                      const QString& source)
{
    if (schedule.rollsBack() && schedule.state().bestStep > 0)
        m_bestState = below(kRollbackPrefix, snapshot);
    std::erase_if(snapshot, [](const auto& entry) { return entry.first.toStdString().starts_with(kRollbackPrefix); });
    load(m_step.state(), snapshot, source);
    m_position = position;
    m_schedule = schedule;
    // Stages that were switched on just now need a best whose state they have.
    if (schedule.rollsBack() && schedule.state().bestStep > 0 && m_bestState.empty())
        m_schedule.forgetScoresUpTo(std::max(position.step - 1, schedule.state().bestStep));
}

void Trainer::start(const std::stop_token& stop)
{
    const c10::DeviceGuard onDevice(m_compute.device);
    // Linux kills a process that takes too much, so a large step is measured before it is made.
    if (!m_runners && m_compute.device.is_cpu() && isLargeStep()) {
        if (const qint64 largest = largestBatch();
            static_cast<double>(largest) < kUsableShare * static_cast<double>(share()))
            throw outOfMemory(m_compute, share(), largest, m_settings[kBatch]);
    }
    withinMemory([&] {
        const LoaderWork before = m_feed.status().work;
        const Stopwatch waiting;
        drawBatches(stop);
        m_inFlight.addEarlierWait(waiting.seconds());
        m_workForFirstBatch = m_feed.status().work - before;
        static_cast<void>(runnerFor(m_drawn));
    });
}

std::vector<StepRecord> Trainer::step(const std::stop_token& stop)
{
    if (Team* team = m_compute.team; team && !team->leads()) {
        m_inFlight.skipIdleTime();
    } else if (team && !m_isAdopted) {
        team->order({Order::Adopt,
                     {{"step", m_position.step},
                      {"sample", m_position.sample},
                      {"schedule", QString::fromUtf8(toToml(m_schedule.state().toValues()))}}});
        team->share(m_step.state());
        m_isAdopted = true;
    }
    if (!m_runners)
        start(stop);
    const c10::DeviceGuard onDevice(m_compute.device);
    withinMemory([&] {
        m_inFlight.beginWaitingForData();
        drawBatches(stop);
        m_inFlight.beginTransfer();
        const Batches batches = toDevice(m_drawn, m_compute.device);
        m_inFlight.beginComputing();
        StepRunner& runner = runnerFor(batches);

        if (m_compute.team)
            launchInTeam(*m_compute.team, runner, batches, stop);
        else
            launch(runner, batches);
    });
    return m_inFlight.takeEnded();
}

void Trainer::launch(StepRunner& runner, const Batches& batches)
{
    const StepRecord record{.step = m_position.step + 1, .learningRate = m_schedule.rateAfter(m_position.step)};
    const nn::GeneratorLease lease;
    m_step.prepare(record.learningRate, seedOfStep(m_settings, record.step, m_compute.seat.rank));
    try {
        const at::Tensor figures = runner.run(batches);
        m_isRunnerCold = false;
        m_inFlight.launched(record, figures, m_step.termNames());
    } catch (...) {
        m_whole = m_whole && !m_step.hasUpdated();
        throw;
    }
    m_latest = std::exchange(m_drawn, {});
    m_position = {record.step, m_position.sample + samplesPerStep()};
}

void Trainer::launchInTeam(Team& team, StepRunner& runner, const Batches& batches, const std::stop_token& stop)
{
    m_step.setExchange([&](const at::Tensor& pool) { m_inFlight.exchanging([&] { team.sum(pool); }); },
                       static_cast<double>(share()) / static_cast<double>(m_schedule.batch()));
    const auto alone = qScopeGuard([this] { m_step.setExchange({}, 1); });
    if (team.leads())
        team.lead([&] { launch(runner, batches); }, stop);
    else
        launch(runner, batches);
}

void Trainer::adopt(const QJsonObject& details)
{
    const qint64 batch = m_schedule.batch();
    m_position = {details["step"].toInteger(), details["sample"].toInteger()};
    m_schedule =
        Schedule(m_settings, ScheduleState::fromValues(parseToml(details["schedule"].toString().toUtf8(), {}).values));
    if (m_schedule.batch() != batch)
        release();
    m_compute.team->share(m_step.state());
}

Steering Trainer::steer(double score, Better better)
{
    const qint64 batch = m_schedule.batch();
    m_isAdopted = false;
    Steering steering = m_schedule.observe(m_position.step, score, better);
    if (steering != Steering::None && m_schedule.rollsBack() && m_schedule.state().bestStep == m_position.step)
        m_bestState = store(m_step.state());
    if (steering == Steering::NextStage && !m_bestState.empty()) {
        load(m_step.state(), m_bestState, QString::number(m_schedule.state().bestStep));
        steering = Steering::RolledBack;
    }
    if (m_schedule.batch() != batch)
        release();
    return steering;
}

QStringList Trainer::itemsOf(qint64 step)
{
    QStringList names;
    for (qint64 offset = 0; offset < samplesPerStep(); ++offset)
        names << m_feed.maker().dataset().name(m_feed.maker().itemOf(firstSampleOf(step) + offset));
    names.sort();
    names.removeDuplicates();
    return names;
}

std::optional<BadLayer> Trainer::findBadLayer(qint64 step)
{
    const c10::DeviceGuard onDevice(m_compute.device);
    const qint64 size = m_schedule.batch();
    for (Seat seat{.count = m_compute.seat.count}; seat.rank < seat.count; ++seat.rank) {
        Batches batches;
        for (int batch = 0; batch < m_step.plan().batchCount(); ++batch)
            batches.push_back(
                m_feed.makeBatch(firstSampleOf(step) + batch * size + seat.firstOf(size), seat.sizeOf(size)));
        batches = toDevice(batches, m_compute.device);
        const nn::GeneratorLease lease;
        m_step.prepare(0, seedOfStep(m_settings, step, seat.rank));
        if (auto bad = engine::findBadLayer(m_step.state(), [&] { m_step.runForward(batches, m_compute.precision); }))
            return bad;
    }
    return std::nullopt;
}

qint64 Trainer::samplesPerStep() const
{
    return m_schedule.batch() * m_step.plan().batchCount();
}

formats::StoredTensors Trainer::snapshot() const
{
    if (!m_whole)
        throw Error(Message("A step broke off halfway."));
    requireFinite(m_step.state());
    formats::StoredTensors tensors = store(m_step.state());
    for (const auto& [name, tensor] : m_bestState)
        tensors.emplace(QString::fromStdString(kRollbackPrefix) + name, tensor);
    return tensors;
}

Findings Trainer::takeFindings()
{
    Findings findings = m_feed.takeFindings();
    append(findings, takeStepFindings());
    if (m_compute.team && m_compute.team->leads())
        append(findings, m_compute.team->takeFindings());
    return findings;
}

Findings Trainer::takeStepFindings()
{
    for (; m_unrepeatableTold < m_step.unrepeatable().size(); ++m_unrepeatableTold) {
        m_findings.push_back(
            {Severity::Warning, Message("The operator %1 is not deterministic on this device. Training goes on, but a "
                                        "resumed run may differ from an unbroken one.",
                                        m_step.unrepeatable()[m_unrepeatableTold])});
    }
    return std::exchange(m_findings, {});
}

bool Trainer::hasLargeState() const
{
    constexpr qint64 kLargeStateBytes = 100'000'000;
    return data::bytesOf(m_step.state()) >= kLargeStateBytes;
}

bool Trainer::isLargeStep() const
{
    constexpr qint64 kLargeBatch = 64;
    return m_schedule.batch() >= kLargeBatch || (share() > kTrialSamples && hasLargeState());
}

void Trainer::discardIdleMemory()
{
    if (m_runners)
        m_runners->discardIdleMemory();
}

void Trainer::release()
{
    m_runners.reset();
    m_drawn.clear();
    m_latest.clear();
    m_feed.release();
}

void Trainer::drawBatches(const std::stop_token& stop)
{
    const qint64 size = m_schedule.batch();
    while (std::ssize(m_drawn) < m_step.plan().batchCount())
        m_drawn.push_back(m_feed.batch(m_position.sample + std::ssize(m_drawn) * size, static_cast<int>(size), stop));
}

ShapeRunners Trainer::makeRunners()
{
    const bool captures = m_compute.device.is_cuda() && m_step.plan().capturable && m_settings[kCudaGraph];
    return {m_step, m_compute, captures ? cuda::graphRunners(m_step, m_compute) : RunnerFactory()};
}

StepRunner& Trainer::runnerFor(const Batches& batches)
{
    if (!m_runners) {
        m_runners.emplace(makeRunners());
        m_isRunnerCold = true;
    }
    StepRunner& runner = m_runners->runnerFor(batches);
    if (const Message refusal = m_runners->takeRefusal(); !refusal.isEmpty())
        m_findings.push_back(
            {Severity::Warning, Message("Training is slower without its CUDA graph, which was refused: %1", refusal)});
    return runner;
}

qint64 Trainer::firstSampleOf(qint64 step) const
{
    return m_position.sample - (m_position.step - step + 1) * samplesPerStep();
}

Batches Trainer::makeBatches(qint64 firstSample, qint64 size, qint64 distinct)
{
    Batches batches;
    for (int batch = 0; batch < m_step.plan().batchCount(); ++batch)
        batches.push_back(m_feed.makeBatch(firstSample + batch * size, size, distinct));
    return batches;
}

qint64 Trainer::largestBatch()
{
    return engine::largestBatch(m_step, m_compute, [this](int size) { return makeBatches(0, size, size); });
}

void Trainer::withinMemory(const std::function<void()>& work)
{
    do {
        try {
            work();
            return;
        } catch (...) {
            if (!isOutOfMemory())
                throw;
        }
    } while (m_whole && m_feed.leaveDevice());
    release();
    throw outOfMemory(m_compute, share(), largestBatch(), m_settings[kBatch]);
}

} // namespace stoker::engine
