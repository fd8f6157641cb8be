#include "app/training/SpeedJudge.h"

#include "engine/EngineSettings.h"
#include "monitor/Judgement.h"

#include <cmath>

namespace stoker::app {
namespace {

monitor::RunTraits traitsOf(const OpenRun& run)
{
    const RunSetup& setup = *run.setup;
    const Settings& settings = setup.settings;
    const bool onGpu = setup.compute.device.is_cuda();
    return {.onGpu = onGpu,
            .whyGpuIsIdle = !onGpu && setup.compute.gpuLeftIdle ? setup.compute.whyNoGpu : Message(),
            .isUnderWsl = monitor::isUnderWsl(),
            .storage = storageOfData(setup),
            .threads = setup.compute.threads,
            .batch = settings[engine::kBatch],
            .usualSteps = setup.recipeSettings[engine::kSteps],
            .hasFixedWorkers = settings[engine::kWorkers] > 0,
            .hasDiskCache = settings[engine::kCache] == "auto",
            .hasFixedDiskLimit = settings[engine::kCacheDisk] > 0,
            .couldUseGraph = !settings[engine::kCudaGraph] && setup.model->plan().capturable,
            .saveEverySteps = settings[engine::kSaveEverySteps],
            .saveEveryMinutes = settings[engine::kSaveEveryMinutes],
            .validateEvery = settings[engine::kValidateEvery],
            .scoresSteer = run.trainer->schedule().needsScores()};
}

} // namespace

SpeedJudge::SpeedJudge(const OpenRun& run)
    : m_traits(traitsOf(run))
    , m_before(run.speedBeforeChange)
{}

void SpeedJudge::update(monitor::Evidence evidence, qint64 batch, double runSeconds)
{
    constexpr double kOutcomeShownSeconds = 600;
    // A later stage of the schedule has another batch size, and so another ceiling.
    if (m_speed && m_speed->batch != batch) {
        m_ceiling.reset();
        m_sinceCeiling.reset();
    }
    evidence.run = m_traits;
    evidence.ceiling = m_ceiling;
    m_verdict = monitor::judge(evidence);
    m_speed = {evidence.rate(), batch};
    m_wantsCeiling = isCeilingDue(evidence, runSeconds);

    if (!m_before || (m_outcome && m_sinceStart.seconds() > kOutcomeShownSeconds))
        return;
    m_verdict->outcome = describeOutcome();
    if (!m_outcome && evidence.timings.work.newlyCached == 0 && evidence.timings.total() >= kVerdictSeconds / 2)
        m_outcome = m_verdict->outcome;
}

void SpeedJudge::setCeiling(std::optional<double> stepsPerSecond)
{
    m_ceiling = std::max(m_ceiling, stepsPerSecond);
    m_sinceCeiling.emplace();
    m_wantsCeiling = false;
}

Message SpeedJudge::takeOutcome()
{
    return m_outcome ? std::exchange(*m_outcome, {}) : Message();
}

bool SpeedJudge::isCeilingDue(const monitor::Evidence& evidence, double runSeconds) const
{
    constexpr double kMostShareOfRun = 0.03;
    constexpr double kBeaten = 1.05;
    constexpr double kRestFactor = 200;
    const double computeRate = evidence.timings.steps / evidence.timings.compute;
    const double cost = std::max(kCeilingSeconds, 2 / computeRate);
    if (m_verdict->bottleneck == Bottleneck::Contention || m_verdict->bottleneck == Bottleneck::Memory
        || cost > kMostShareOfRun * runSeconds)
        return false;
    // One that real steps beat was measured at a bad moment.
    return !m_sinceCeiling
           || (m_ceiling && computeRate > kBeaten * *m_ceiling && m_sinceCeiling->seconds() > kRestFactor * cost);
}

Message SpeedJudge::describeOutcome() const
{
    const bool byBatches = m_speed->batch == m_before->batch;
    const auto figureOf = [&](const Speed& speed) {
        return speed.batchesPerSecond * (byBatches ? 1 : static_cast<double>(speed.batch));
    };
    const double now = figureOf(*m_speed);
    const double before = figureOf(*m_before);
    return Message(byBatches ? "Since the change: %1 batches/s, from %2 (×%3)."
                             : "Since the change: %1 samples/s, from %2 (×%3).",
                   roundedFigure(now), roundedFigure(before), std::round(100 * now / before) / 100);
}

} // namespace stoker::app
