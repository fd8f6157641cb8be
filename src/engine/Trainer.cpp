#include "engine/Trainer.h"

#include "engine/Cuda.h"
#include "engine/EngineSettings.h"
#include "engine/Schedule.h"
#include "monitor/Machine.h"

#include <c10/core/DeviceGuard.h>

#include <algorithm>

namespace stoker::engine {

namespace {

Model& placed(Model& model, const Compute& compute)
{
    useCompute(compute);
    place(model, compute.device);
    return model;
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

Trainer::Trainer(Model& model, const data::Dataset& dataset, const Settings& settings, const Compute& compute,
                 const data::SampleMaker::FindingListener& onFinding)
    : m_settings(settings)
    , m_compute(compute)
    , m_onFinding(onFinding)
    , m_step(placed(model, compute), {settings[kBeta1], settings[kBeta2], settings[kEpsilon]}, compute.device)
    , m_inFlight(compute.device)
    , m_maker(dataset, settings[kSeed], cacheBudget(settings), onFinding)
{}

void Trainer::restore(const formats::StoredTensors& snapshot, const Position& position, const QString& source)
{
    load(m_step.state(), snapshot, source);
    m_position = position;
}

void Trainer::start(const std::stop_token& stop)
{
    constexpr int kQueuedBatches = 8;
    const data::LoaderOptions options{.firstSample = m_position.sample,
                                      .batchSize = static_cast<int>(m_settings[kBatch]),
                                      .workers = workerCount(m_settings),
                                      .capacity = std::max(kQueuedBatches, 2 * m_step.plan().batchCount())};
    m_loader = std::make_unique<data::Loader>(m_maker, options);
    drawBatches(stop);

    if (!m_compute.device.is_cuda() || !m_step.plan().capturable || !m_settings[kCudaGraph]) {
        m_runner = std::make_unique<EagerRunner>(m_step, m_compute.device, m_compute.precision);
        return;
    }
    const c10::DeviceGuard onDevice(m_compute.device);
    RunnerChoice choice = chooseRunner(m_step, m_drawn, m_compute, [this](const Batches& example) {
        return cuda::captureGraph(m_step, example, m_compute);
    });
    m_runner = std::move(choice.runner);
    if (!choice.whyPlain.isEmpty())
        m_onFinding({Severity::Warning,
                     Message("Training is slower without its CUDA graph, which was refused: %1", choice.whyPlain)});
}

std::vector<StepRecord> Trainer::step(const std::stop_token& stop)
{
    const c10::DeviceGuard onDevice(m_compute.device);
    m_inFlight.beginWaitingForData();
    drawBatches(stop);
    m_inFlight.beginComputing();

    const StepRecord record{.step = m_position.step + 1,
                            .learningRate = learningRateAfter(m_position.step, m_settings)};
    m_whole = false;
    m_step.prepare(record.learningRate, Random(m_settings[kSeed], RandomStream::Step, record.step).bits());
    const at::Tensor figures = m_runner->run(std::exchange(m_drawn, {}));
    m_inFlight.launched(record, figures, m_step.termNames());
    m_position = {record.step, m_position.sample + samplesPerStep()};
    std::vector<StepRecord> ended = m_inFlight.takeEnded();
    m_whole = true;
    return ended;
}

qint64 Trainer::samplesPerStep() const
{
    return m_settings[kBatch] * m_step.plan().batchCount();
}

void Trainer::drawBatches(const std::stop_token& stop)
{
    while (std::ssize(m_drawn) < m_step.plan().batchCount())
        m_drawn.push_back(m_loader->next(stop));
}

} // namespace stoker::engine
