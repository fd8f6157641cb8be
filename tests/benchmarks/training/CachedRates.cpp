#include "app/training/OpenRun.h"
#include "benchmarks/training/Measurements.h"
#include "engine/EngineSettings.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace stoker::test {
namespace {

/// A run that is fed and never saved.
class FedRun {
public:
    FedRun(const QString& photos, const Assignments& more, const QString& recipe = kHardestToFeed)
    {
        Assignments changes{
            {"data.train", photos}, {"data.validation", photos}, {"data.cache_folder", m_folder.path()}};
        changes.insert(changes.end(), more.begin(), more.end());
        m_run = app::withTrainer(app::setUpNewRun(workspace::Workspace(m_folder.path()), {recipe, {}, changes}, {}));
    }

    [[nodiscard]] engine::Trainer& trainer() const { return *m_run.trainer; }
    [[nodiscard]] CacheStatus cache() const { return trainer().feed().status().cache; }

    /// Has the system forget its own copy of the tiles, as it must where the set is larger than the memory.
    void evictTiles() const
    {
        for (QDirIterator entry(m_folder.path(), {"*.tiles"}, QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            if (QFile file(entry.next()); file.open(QIODevice::ReadOnly) && ::fdatasync(file.handle()) == 0)
                ::posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
        }
    }

private:
    QTemporaryDir m_folder{data::defaultCacheFolder() + "-benchmark-XXXXXX"};
    app::OpenRun m_run;
};

Assignment tenthInMemory(const QString& photos)
{
    const FedRun run(photos, {});
    run.trainer().start({});
    return {"data.cache_memory_gb", QString::number(static_cast<double>(run.cache().setBytes) / 1e10)};
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Half the distance between the two values that enclose the true median 95 times in 100.
double doubtOfMedian(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto reach = static_cast<std::size_t>(std::sqrt(values.size()));
    return (values[values.size() / 2 + reach] - values[values.size() / 2 - reach]) / 2;
}

/// The ceiling itself is a median, which would spare one side the machine's hiccups.
double meanSyntheticRate(engine::Trainer& trainer, double seconds)
{
    const Stopwatch clock;
    std::vector<double> starts;
    static_cast<void>(
        trainer.measureCeiling(seconds, {.listener = [&](qint64, qint64) { starts.push_back(clock.seconds()); }}));
    return static_cast<double>(starts.size() - 1) / (starts.back() - starts.front());
}

/// Short stretches take turns, so that both sides meet the same noise. The loader works only during the real ones.
bool compareWithSynthetic(
    const FedRun& run, const QString& label, const std::function<void()>& beforeRound = [] {})
{
    constexpr int kRounds = 300;
    constexpr double kStretchSeconds = 0.25;
    constexpr double kTarget = 0.95;
    engine::Trainer& trainer = run.trainer();
    while (!run.cache().isComplete() || trainer.position().step < 100)
        static_cast<void>(trainer.step({}));

    std::vector<double> rates;
    std::vector<double> ratios;
    for (int round = 0; round < kRounds; ++round) {
        static_cast<void>(trainer.drain());
        beforeRound();
        const double synthetic = meanSyntheticRate(trainer, kStretchSeconds);
        const qint64 first = trainer.position().step;
        const Stopwatch clock;
        while (clock.seconds() < kStretchSeconds)
            static_cast<void>(trainer.step({}));
        static_cast<void>(trainer.drain());
        rates.push_back(static_cast<double>(trainer.position().step - first) / clock.seconds());
        ratios.push_back(rates.back() / synthetic);
    }
    return report(medianOf(ratios) >= kTarget,
                  QString("%1: %2% ± %3 of the synthetic rate, at %4 batches/s, with %5; the target is 95%")
                      .arg(label)
                      .arg(100 * medianOf(ratios), 0, 'f', 1)
                      .arg(100 * doubtOfMedian(ratios), 0, 'f', 1)
                      .arg(medianOf(rates), 0, 'f', 1)
                      .arg(describe(run.cache()).text()));
}

} // namespace

bool measureCachedRates(const QString& photos)
{
    const Assignment tenth = tenthInMemory(photos);
    const bool fromDisk = [&] {
        // Direct reads are what a run chooses by itself where the set is larger than the machine's memory.
        const FedRun run(photos, {tenth, {"data.cache_reads", "direct"}});
        return compareWithSynthetic(run, "ten times the budget, every tile from the disk itself",
                                    [&] { run.evictTiles(); });
    }();
    const bool fromPageCache = compareWithSynthetic(FedRun(photos, {tenth}), "ten times the budget");
    return compareWithSynthetic(FedRun(photos, {}), "in memory") && fromPageCache && fromDisk;
}

bool measureLoader(const QString& photos, const QString& cache, const QString& recipe)
{
    constexpr int kBatch = 16;
    constexpr double kSeconds = 5;
    const FedRun run(
        photos, cache == "disk" ? Assignments{{"data.cache_memory_gb", "1e-9"}} : Assignments{{"data.cache", cache}},
        recipe);
    engine::Feed& feed = run.trainer().feed();
    qint64 sample = 0;
    const auto drawFor = [&](double seconds) {
        const qint64 first = sample;
        const Stopwatch clock;
        for (; clock.seconds() < seconds; sample += kBatch)
            static_cast<void>(feed.batch(sample, kBatch, {}));
        return static_cast<double>(sample - first) / clock.seconds();
    };
    do {
        drawFor(1);
    } while (cache != "off" && !run.cache().isComplete());
    std::printf("{\"samples_per_s\": %d}\n", qRound(drawFor(kSeconds)));
    return true;
}

} // namespace stoker::test
