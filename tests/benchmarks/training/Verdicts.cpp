#include "app/Training.h"
#include "app/models/TaskList.h"
#include "benchmarks/training/Measurements.h"
#include "benchmarks/training/Obstacles.h"
#include "core/Files.h"
#include "core/Stopwatch.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QThread>

#include <cmath>
#include <cstdio>
#include <mutex>
#include <thread>

namespace stoker::test {
namespace {

constexpr double kWatchedSeconds = 10;
/// Between the rate that a verdict promises and the rate after its fix.
constexpr double kMostPromiseError = 0.25;

struct Plant {
    QString name;
    Bottleneck expected;
    QString fixedKey = {};
    Assignments settings = {};
    QString recipe = "quick-upscale";
    double diskBytesPerSecond = 0;
    int neighbours = 0;
    bool isHealthy = false;
};

class WatchedTraining {
public:
    WatchedTraining(const QString& workspace, const app::NewRunRequest& request)
        : m_training(workspace, request, [this](const app::TrainingEvent& event) {
            const std::scoped_lock lock(m_mutex);
            if (const auto* status = std::get_if<RunStatus>(&event); status && status->verdict)
                m_status = *status;
            if (const auto* ended = std::get_if<app::Ended>(&event); ended && ended->error)
                std::puts(ended->error->what());
        })
    {}

    /// Returns the seconds from the start.
    [[nodiscard]] double awaitVerdict()
    {
        waitFor([&] { return m_status.verdict.has_value(); });
        return m_sinceStart.seconds();
    }

    /// The same for a verdict that names its gain.
    [[nodiscard]] double awaitGain()
    {
        waitFor([&] { return m_status.verdict && m_status.verdict->expectedRate; });
        return m_sinceStart.seconds();
    }

    [[nodiscard]] qint64 step()
    {
        const std::scoped_lock lock(m_mutex);
        return m_status.step;
    }

    /// Of the last few seconds, with their saves and validations.
    [[nodiscard]] double rate()
    {
        const std::scoped_lock lock(m_mutex);
        const TimeSplit& split = m_status.verdict.value().split;
        return m_status.batchesPerSecond.value_or(0) * (1 - (split.saving + split.validation) / split.total());
    }

    void awaitCache()
    {
        waitFor([&] { return m_status.loader.cache.isComplete(); });
    }

    [[nodiscard]] Verdict verdictAfter(double seconds)
    {
        std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
        const std::scoped_lock lock(m_mutex);
        return m_status.verdict.value_or(Verdict());
    }

    /// Returns once the run says what that has gained. On a slow disk, the cache takes a minute to fill.
    void apply(const Fix& fix)
    {
        m_training.send({Command::Continue, fix.changes});
        waitFor([&] { return !m_status.verdict->outcome.isEmpty() && m_status.loader.cache.isComplete(); });
    }

private:
    void waitFor(const std::function<bool()>& condition)
    {
        constexpr double kPatienceSeconds = 120;
        const auto holds = [&] {
            const std::scoped_lock lock(m_mutex);
            return condition();
        };
        for (const Stopwatch clock; !holds() && clock.seconds() < kPatienceSeconds;)
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
    }

    Stopwatch m_sinceStart;
    std::mutex m_mutex;
    RunStatus m_status;
    app::Training m_training;
};

/// The rate that was promised, over the rate after the fix; 0 if either is not shown, or the fix gained nothing.
double promiseOverResult(const Verdict& verdict, WatchedTraining& training)
{
    const double before = training.rate();
    training.apply(verdict.fix.value());
    const qint64 firstStep = training.step();
    const Stopwatch clock;
    const Verdict after = training.verdictAfter(kWatchedSeconds);
    const double rate = static_cast<double>(training.step() - firstStep) / clock.seconds();
    const double promised = verdict.expectedRate.value_or(0);
    std::printf("%9s%s: promised %.3g batches/s, and gave %.3g. %s\n", "", qPrintable(verdict.fix->label.text()),
                promised, rate, qPrintable(after.outcome.text()));
    return after.outcome.isEmpty() || rate <= before ? 0 : promised / rate;
}

struct PlantResult {
    bool isRight = false;
    std::optional<double> promiseOverResult = {};
};

PlantResult tryPlant(const Plant& plant, const QString& photos)
{
    const QTemporaryDir workspace;
    std::vector<QProcess> neighbours(plant.neighbours);
    for (QProcess& neighbour : neighbours)
        neighbour.start("sh", {"-c", "while :; do :; done"});
    diskBytesPerSecond = plant.diskBytesPerSecond;
    const auto clear = qScopeGuard([&] {
        diskBytesPerSecond = 0;
        for (QProcess& neighbour : neighbours) {
            neighbour.kill();
            neighbour.waitForFinished();
        }
    });

    Assignments settings{{"data.train", photos}, {"train.steps", "1000000"}, {"validation.every_steps", "100000"}};
    settings.insert(settings.end(), plant.settings.begin(), plant.settings.end());
    WatchedTraining training(workspace.path(), {plant.recipe, "run", settings});
    const bool isAboutFiles = plant.expected == Bottleneck::Disk || plant.expected == Bottleneck::Decode;
    const double firstVerdictSeconds = training.awaitVerdict();
    if (!isAboutFiles)
        training.awaitCache(); // The bottleneck of the first pass is decoding.
    const double firstGainSeconds = plant.isHealthy ? 0 : training.awaitGain();
    const Verdict verdict = training.verdictAfter(isAboutFiles ? 0 : kWatchedSeconds);
    const bool isRight = verdict.bottleneck == plant.expected && verdict.isHealthy == plant.isHealthy
                         && verdict.expectedRate.has_value() != plant.isHealthy
                         && (verdict.fix ? verdict.fix->changes.front().key : QString()) == plant.fixedKey;
    report(isRight, QString("%1: %2. %3 %4 The first verdict came after %5 s%6.")
                        .arg(plant.name, toKey(verdict.bottleneck), verdict.headline.text(), verdict.advice.text(),
                             QString::number(qRound(firstVerdictSeconds)),
                             isAboutFiles ? QString(", and its gain after %1 s").arg(qRound(firstGainSeconds)) : ""));
    return {isRight, verdict.fix ? std::optional(promiseOverResult(verdict, training)) : std::nullopt};
}

bool judgePlant(const Plant& plant, const QString& photos)
{
    const auto isKept = [](double ratio) { return std::abs(ratio - 1) <= kMostPromiseError; };
    const PlantResult first = tryPlant(plant, photos);
    if (!first.isRight || !first.promiseOverResult)
        return first.isRight;
    // Shared cores can change their speed by more than the limit between a promise and its result.
    std::vector ratios{*first.promiseOverResult};
    while (!isKept(ratios.front()) && ratios.size() < 3) {
        const PlantResult again = tryPlant(plant, photos);
        ratios.push_back(again.isRight ? again.promiseOverResult.value_or(0) : 0);
    }
    std::ranges::sort(ratios);
    const double median = ratios[ratios.size() / 2];
    return report(isKept(median) && ratios.front() > 0,
                  QString("the promise was %1% of the result (median of %2); the limit is 100 ± %3%")
                      .arg(qRound(100 * median))
                      .arg(ratios.size())
                      .arg(100 * kMostPromiseError));
}

} // namespace

bool plantBottlenecks(const QString& photos, const QString& partOfName)
{
    app::addTask(makeBlurredTask());
    const QTemporaryDir folder;
    const QString blurred = folder.filePath("blurred.toml");
    writeDurably(blurred, {"task = 'blurred'\nmodel = { network = 'compact', width = 32, depth = 4 }"}, IfExists::Fail);

    std::vector<Plant> plants{
        {.name = "a slow read",
         .expected = Bottleneck::Disk,
         .fixedKey = "data.cache",
         .settings = {{"data.cache", "off"}},
         .diskBytesPerSecond = 6e6},
        {"large PNGs with the cache off", Bottleneck::Decode, "data.cache", {{"data.cache", "off"}}},
        {"the same at a large batch",
         Bottleneck::Decode,
         "data.cache",
         {{"data.cache", "off"}, {"train.batch", "128"}}},
        {.name = "heavy augmentation", .expected = Bottleneck::Augment, .recipe = blurred},
        {.name = "a heavy model", .expected = Bottleneck::Compute, .recipe = "srresnet", .isHealthy = true},
        {"one thread", Bottleneck::Compute, "train.threads", {{"train.threads", "1"}}, "compact"},
        {"the plain operators", Bottleneck::Compute, "train.kernels", {{"train.kernels", "plain"}}},
        {"constant saving",
         Bottleneck::Saving,
         "checkpoint.every_steps",
         {{"checkpoint.every_steps", "1"}, {"train.batch", "1"}, {"data.crop", "32"}},
         "srresnet"},
        {"constant validation", Bottleneck::Validation, "validation.every_steps", {{"validation.every_steps", "5"}}},
        {.name = "a busy neighbour",
         .expected = Bottleneck::Contention,
         .fixedKey = "train.threads",
         .neighbours = std::max(1, QThread::idealThreadCount() / 2)},
    };
    std::erase_if(plants, [&](const Plant& plant) { return !plant.name.contains(partOfName); });
    if (plants.empty())
        return report(false, QString("No plant has \"%1\" in its name.").arg(partOfName));
    return std::ranges::count_if(plants, [&](const Plant& plant) { return !judgePlant(plant, photos); }) == 0;
}

} // namespace stoker::test
