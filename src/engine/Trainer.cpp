#include "engine/Trainer.h"

#include "engine/Cuda.h"
#include "engine/EngineSettings.h"
#include "engine/Memory.h"
#include "monitor/Machine.h"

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

StepOptions stepOptions(const Settings& settings)
{
    return {{settings[kBeta1], settings[kBeta2], settings[kEpsilon], settings[kClipValue], settings[kClipNorm]},
            settings[kAverageDecay]};
}

qint64 cacheBudget(const Settings& settings)
{
    return settings[kCache] == "off" ? 0 : monitor::probeMachine().memoryAvailable / 2;
}

/// Workers sleep while the queue is full, so a generous number costs little and shortens the first pass.
int workerCount(const Settings& settings)
{
    const auto chosen = static_cast<int>(settings[kWorkers]);
    return chosen > 0 ? chosen : std::clamp(static_cast<int>(monitor::probeMachine().cores) - 1, 2, 16);
}

} // namespace

Trainer::Inference::Inference(Trainer& trainer)
    : m_trainer(trainer)
    , m_scope(&trainer.m_model)
{
    m_trainer.m_step.exchangeAverage();
}

Trainer::Inference::~Inference()
{
    try {
        m_trainer.m_step.exchangeAverage();
    } catch (const std::exception&) {
        m_trainer.m_whole = false; // The device has failed.
    }
}

Trainer::Trainer(Model& model, std::shared_ptr<const data::Dataset> dataset, const Settings& settings,
                 const Compute& compute)
    : m_model(placed(model, compute))
    , m_settings(settings)
    , m_compute(compute)
    , m_step(model, stepOptions(settings), compute.device)
    , m_schedule(settings)
    , m_inFlight(compute.device)
    , m_maker(std::make_shared<data::SampleMaker>(std::move(dataset), settings[kSeed], cacheBudget(settings)))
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
    // Linux kills a process that takes too much, so a large batch is measured before it is made.
    constexpr qint64 kBatchWorthMeasuring = 64;
    if (!m_runner && m_compute.device.is_cpu() && m_schedule.batch() >= kBatchWorthMeasuring) {
        if (const qint64 largest = largestBatch();
            static_cast<double>(largest) < kUsableShare * static_cast<double>(m_schedule.batch()))
            throw outOfMemory(m_compute, m_schedule.batch(), largest, m_settings[kBatch]);
    }
    withinMemory([&] {
        drawBatches(stop);
        if (!m_runner)
            chooseRunner();
    });
}

std::vector<StepRecord> Trainer::step(const std::stop_token& stop)
{
    if (!m_runner)
        start(stop);
    const c10::DeviceGuard onDevice(m_compute.device);
    withinMemory([&] {
        m_inFlight.beginWaitingForData();
        drawBatches(stop);
        m_inFlight.beginComputing();

        const StepRecord record{.step = m_position.step + 1, .learningRate = m_schedule.rateAfter(m_position.step)};
        m_step.prepare(record.learningRate, Random(m_settings[kSeed], RandomStream::Step, record.step).bits());
        try {
            const at::Tensor figures = m_runner->run(std::exchange(m_drawn, {}));
            m_inFlight.launched(record, figures, m_step.termNames());
        } catch (...) {
            m_whole = m_whole && !m_step.hasUpdated();
            throw;
        }
        m_position = {record.step, m_position.sample + samplesPerStep()};
    });
    return m_inFlight.takeEnded();
}

Steering Trainer::steer(double score, Better better)
{
    const qint64 batch = m_schedule.batch();
    Steering steering = m_schedule.observe(m_position.step, score, better);
    if (steering != Steering::None && m_schedule.rollsBack() && m_schedule.state().bestStep == m_position.step)
        m_bestState = store(m_step.state());
    if (steering == Steering::NextStage && !m_bestState.empty()) {
        load(m_step.state(), m_bestState, QString::number(m_schedule.state().bestStep));
        steering = Steering::RolledBack;
    }
    if (m_schedule.batch() != batch) {
        m_runner.reset();
        dropLoader();
    }
    return steering;
}

QStringList Trainer::itemsOf(qint64 step)
{
    QStringList names;
    for (qint64 offset = 0; offset < samplesPerStep(); ++offset)
        names << m_maker->dataset().name(m_maker->itemOf(firstSampleOf(step) + offset));
    names.sort();
    names.removeDuplicates();
    return names;
}

std::optional<BadLayer> Trainer::findBadLayer(qint64 step)
{
    const c10::DeviceGuard onDevice(m_compute.device);
    const Batches batches = toDevice(makeBatches(firstSampleOf(step), m_schedule.batch()), m_compute.device);
    m_step.prepare(0, Random(m_settings[kSeed], RandomStream::Step, step).bits());
    return engine::findBadLayer(m_step.state(), [&] { m_step.runForward(batches, m_compute.precision); });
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
    Findings findings = m_maker->takeFindings();
    std::ranges::move(std::exchange(m_findings, {}), std::back_inserter(findings));
    return findings;
}

LoaderStatus Trainer::loaderStatus() const
{
    const std::scoped_lock lock(m_loaderMutex);
    return m_loader ? m_loader->status() : m_maker->status();
}

void Trainer::dropLoader()
{
    m_drawn.clear();
    std::unique_lock lock(m_loaderMutex);
    const std::unique_ptr<data::Loader> spent = std::move(m_loader);
    lock.unlock();
}

void Trainer::drawBatches(const std::stop_token& stop)
{
    const int count = m_step.plan().batchCount();
    if (!m_loader) {
        const data::LoaderOptions options{.firstSample = m_position.sample,
                                          .batchSize = static_cast<int>(m_schedule.batch()),
                                          .workers = workerCount(m_settings),
                                          .capacity = std::max(data::LoaderOptions().capacity, 2 * count)};
        const std::scoped_lock lock(m_loaderMutex);
        m_loader = std::make_unique<data::Loader>(m_maker, options);
    }
    try {
        while (std::ssize(m_drawn) < count)
            m_drawn.push_back(m_loader->next(stop));
    } catch (const StorageError&) {
        dropLoader();
        throw;
    }
}

void Trainer::chooseRunner()
{
    if (!m_compute.device.is_cuda() || !m_step.plan().capturable || !m_settings[kCudaGraph]) {
        m_runner = std::make_unique<EagerRunner>(m_step, m_compute.device, m_compute.precision);
        return;
    }
    RunnerChoice choice = engine::chooseRunner(m_step, m_drawn, m_compute, [this](const Batches& example) {
        return cuda::captureGraph(m_step, example, m_compute);
    });
    m_runner = std::move(choice.runner);
    if (!choice.whyPlain.isEmpty()) {
        m_findings.push_back(
            {Severity::Warning,
             Message("Training is slower without its CUDA graph, which was refused: %1", choice.whyPlain)});
    }
}

qint64 Trainer::firstSampleOf(qint64 step) const
{
    return m_position.sample - (m_position.step - step + 1) * samplesPerStep();
}

Batches Trainer::makeBatches(qint64 firstSample, qint64 size)
{
    Batches batches;
    for (int batch = 0; batch < m_step.plan().batchCount(); ++batch) {
        std::vector<data::Tensors> samples;
        for (qint64 index = 0; index < size; ++index)
            samples.push_back(m_maker->make(firstSample + batch * size + index));
        batches.push_back(m_maker->dataset().collate(samples));
    }
    return batches;
}

qint64 Trainer::largestBatch()
{
    return engine::largestBatch(m_step, m_compute, [this](int size) { return makeBatches(m_position.sample, size); });
}

void Trainer::withinMemory(const std::function<void()>& work)
{
    try {
        work();
        return;
    } catch (...) {
        if (!isOutOfMemory())
            throw;
    }
    m_runner.reset();
    dropLoader();
    throw outOfMemory(m_compute, m_schedule.batch(), largestBatch(), m_settings[kBatch]);
}

} // namespace stoker::engine
