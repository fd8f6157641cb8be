#include "app/training/SpeedJudge.h"

#include "engine/EngineSettings.h"
#include "monitor/Judgement.h"
#include "monitor/Machine.h"

#include <cmath>

namespace stoker::app {
namespace {

constexpr double kNotablyFaster = 1.05;
// What trials may cost: at first, and as the time that must pass before one is repeated.
constexpr double kMostShareOfRun = 0.03;
constexpr double kRestFactor = 200;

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
            .usualThreads = monitor::probeMachine().computeThreads,
            .batch = settings[engine::kBatch],
            .steps = settings[engine::kSteps],
            .usualSteps = setup.recipeSettings[engine::kSteps],
            .hasFixedWorkers = settings[engine::kWorkers] > 0,
            .hasDiskCache = settings[engine::kCache] == "auto",
            .hasFixedDiskLimit = settings[engine::kCacheDisk] > 0,
            .couldUseGraph = !settings[engine::kCudaGraph] && setup.model->plan().capturable,
            .couldFuse = setup.couldFuse(),
            .saveEverySteps = settings[engine::kSaveEverySteps],
            .saveEveryMinutes = settings[engine::kSaveEveryMinutes],
            .validateEvery = settings[engine::kValidateEvery],
            .scoresSteer = run.trainer->schedule().needsScores()};
}

} // namespace

SpeedJudge::SpeedJudge(const OpenRun& run)
    : SpeedJudge(traitsOf(run), run.setup->model->plan().batchCount(), run.speedBeforeChange)
{}

SpeedJudge::SpeedJudge(monitor::RunTraits traits, qint64 batchesPerStep, std::optional<Speed> before)
    : m_traits(std::move(traits))
    , m_batchesPerStep(batchesPerStep)
    , m_before(before)
{}

void SpeedJudge::update(monitor::Evidence evidence, qint64 batch, double runSeconds)
{
    constexpr double kOutcomeShownSeconds = 600;
    // A later stage of the schedule has another batch size, and so another ceiling.
    if (m_speed && m_speed->batch != batch) {
        m_ceiling.reset();
        m_soloRate.reset();
        m_sinceCeiling.reset();
        m_tried.reset();
        m_sinceTried.reset();
    }
    m_traits.samplesPerStep = batch * m_batchesPerStep;
    evidence.run = m_traits;
    evidence.ceiling = m_ceiling;
    evidence.soloRate = m_soloRate;
    evidence.tried = m_tried;
    const Verdict verdict = monitor::judge(evidence);
    m_speed = {evidence.rate(), batch};
    m_computeRate = evidence.timings.steps / evidence.timings.compute;
    planCeiling(verdict, evidence, runSeconds);
    planChange(verdict, evidence, runSeconds);
    if (!evidence.timings.isProvisional && holdsBack(verdict))
        return;
    m_verdict = verdict;

    if (!m_before || evidence.timings.isProvisional || (m_outcome && m_sinceStart.seconds() > kOutcomeShownSeconds))
        return;
    m_verdict->outcome = describeOutcome();
    if (!m_outcome && evidence.timings.work.newlyCached == 0 && evidence.timings.total() >= kVerdictSeconds / 2)
        m_outcome = m_verdict->outcome;
}

void SpeedJudge::setCeiling(std::optional<double> stepsPerSecond, std::optional<double> soloRate)
{
    m_soloRate = std::max(m_soloRate, soloRate);
    m_ceiling = std::max(m_ceiling, stepsPerSecond);
    m_sinceCeiling.emplace();
    m_wantsCeiling = false;
}

void SpeedJudge::setTried(const Assignment& change, std::optional<double> stepsPerSecond)
{
    m_tried = {change, stepsPerSecond, stepsPerSecond && *stepsPerSecond < kNotablyFaster * m_computeRate};
    m_sinceTried.emplace();
    m_changeToTry.reset();
}

Message SpeedJudge::takeOutcome()
{
    return m_outcome ? std::exchange(*m_outcome, {}) : Message();
}

void SpeedJudge::planCeiling(const Verdict& verdict, const monitor::Evidence& evidence, double runSeconds)
{
    const auto processes = static_cast<double>(evidence.members.size());
    const double cost = std::max(kCeilingSeconds, 2 / m_computeRate)
                        + (processes > 0 ? std::max(kCeilingSeconds, 3 * processes / m_computeRate) : 0);
    const bool isQuiet = verdict.bottleneck != Bottleneck::Contention && verdict.bottleneck != Bottleneck::Memory;
    // One that real steps beat was measured at a bad moment.
    const bool isDoubtful = !m_ceiling || m_computeRate > kNotablyFaster * *m_ceiling;
    m_wantsCeiling = isQuiet && cost <= kMostShareOfRun * runSeconds
                     && (!m_sinceCeiling || (isDoubtful && m_sinceCeiling->seconds() > kRestFactor * cost));
}

void SpeedJudge::planChange(const Verdict& verdict, const monitor::Evidence& evidence, double runSeconds)
{
    const double cost = std::max(kChangeSeconds, 3 / m_computeRate);
    // A bad moment must not hide a good fix for ever.
    if (m_tried && m_tried->isInVain && m_sinceTried->seconds() > std::pow(4, m_trialsInVain) * kRestFactor * cost) {
        m_tried.reset();
        ++m_trialsInVain;
    }
    const std::optional<Assignment> change = monitor::changeToTry(verdict);
    // Neighbours come and go, so a trial beside them goes out of date.
    const bool isKnown =
        change && m_tried && m_tried->isOf(*change) && m_tried->rate && verdict.bottleneck != Bottleneck::Contention;
    const bool isDue = !isKnown && evidence.members.empty() && cost <= kMostShareOfRun * runSeconds
                       && (!m_sinceTried || m_sinceTried->seconds() > kRestFactor * cost);
    m_changeToTry = isDue ? change : std::nullopt;
}

bool SpeedJudge::holdsBack(const Verdict& verdict)
{
    constexpr double kLongestHoldSeconds = 3;
    if (verdict.expectedRate || verdict.isHealthy || (!m_wantsCeiling && !m_changeToTry)) {
        m_sinceHeld.reset();
        return false;
    }
    return (m_sinceHeld ? *m_sinceHeld : m_sinceHeld.emplace()).seconds() < kLongestHoldSeconds;
}

Message SpeedJudge::describeOutcome() const
{
    monitor::RunTraits before = m_traits;
    before.samplesPerStep = m_before->batch * m_batchesPerStep;
    const double gain = m_speed->batchesPerSecond * static_cast<double>(m_speed->batch)
                        / (m_before->batchesPerSecond * static_cast<double>(m_before->batch));
    return Message("Since the change: ×%1, from %2 to %3.", roundedFigure(gain),
                   monitor::describeRate(m_before->batchesPerSecond, before),
                   monitor::describeRate(m_speed->batchesPerSecond, m_traits));
}

} // namespace stoker::app
