#include "data/LoaderTuner.h"
#include "support/TestSupport.h"

using namespace stoker;

namespace {

/// A loader as a rate model, in front of a trainer that could take `demand` samples a second.
struct ModelledPipeline {
    double demand = 1000;
    double cpuPerSample = 0;
    double diskPerSample = 0;
    double diskRate = INFINITY; ///< The most samples a second that the disk gives, however many ask.
    data::LoaderLimits limits = {.cores = 8, .batchSize = 16, .memoryBytes = 1'000'000'000};
    qint64 itemBytes = 1'000'000;
    qint64 batchBytes = 500'000;

    /// Returns the share of the demand that is met in the end.
    double run(data::LoaderTuner& tuner, int seconds) const
    {
        double rate = 0;
        for (int second = 0; second < seconds; ++second) {
            const double workers = tuner.size().workers;
            const double supply =
                std::min({workers / (cpuPerSample + diskPerSample), limits.cores / cpuPerSample, diskRate});
            rate = std::min(supply, demand);
            const double busy = supply < demand ? workers : rate * (cpuPerSample + diskPerSample);
            const double reading = supply == diskRate ? busy - rate * cpuPerSample : rate * diskPerSample;
            tuner.observe({1, 1 - rate / demand, busy, supply < demand ? 0 : tuner.size().capacity, batchBytes},
                          {.readSeconds = reading,
                           .decodeSeconds = busy - reading,
                           .cpuSeconds = rate * cpuPerSample,
                           .samples = rate},
                          itemBytes);
        }
        return rate / demand;
    }
};

} // namespace

class TestLoaderTuner : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEnoughWorkersAndNoMore_data()
    {
        QTest::addColumn<double>("cpu");
        QTest::addColumn<double>("disk");
        QTest::addColumn<int>("fewest");
        QTest::addColumn<int>("most");
        QTest::newRow("cached") << 0.00005 << 0.0 << 8 << 8;
        QTest::newRow("some decoding") << 0.003 << 0.0 << 3 << 5;
        QTest::newRow("more decoding than cores") << 0.05 << 0.0 << 8 << 8;
        QTest::newRow("a distant disk") << 0.001 << 0.03 << 31 << 46;
    }

    void findsEnoughWorkersAndNoMore()
    {
        QFETCH(const double, cpu);
        QFETCH(const double, disk);
        QFETCH(const int, fewest);
        QFETCH(const int, most);
        const ModelledPipeline pipeline{.cpuPerSample = cpu, .diskPerSample = disk};
        data::LoaderTuner tuner(pipeline.limits);
        QCOMPARE(pipeline.run(tuner, 30), std::min(1.0, 8 / cpu / 1000));
        QCOMPARE_GE(tuner.size().workers, fewest);
        QCOMPARE_LE(tuner.size().workers, most);
    }

    void aDiskAtItsLimitGetsNoMoreReaders_data()
    {
        QTest::addColumn<double>("rate");
        QTest::addColumn<int>("workers");
        QTest::newRow("a sample a second") << 1.0 << 8;
        QTest::newRow("as much as sixteen readers fetch") << 500.0 << 16;
        QTest::newRow("a fifth more than that") << 620.0 << 32;
    }

    void aDiskAtItsLimitGetsNoMoreReaders()
    {
        QFETCH(const double, rate);
        QFETCH(const int, workers);
        ModelledPipeline pipeline{.cpuPerSample = 0.001, .diskPerSample = 0.03, .diskRate = rate};
        data::LoaderTuner tuner(pipeline.limits);
        std::vector<int> counts;
        for (int second = 0; second < 400; ++second) {
            pipeline.run(tuner, 1);
            // Batches that end together spare the consumer a wait.
            tuner.observe({.seconds = 0.4, .busySeconds = 0.4 * tuner.size().workers}, {}, 0);
            counts.push_back(tuner.size().workers);
        }
        QCOMPARE_GT(std::ranges::count(counts, workers), 200); // The others are only tried.
        QCOMPARE(std::ranges::max(counts), 2 * workers);

        pipeline.diskRate = INFINITY;
        pipeline.run(tuner, 80);
        QCOMPARE(pipeline.run(tuner, 1), 1.0);
    }

    void readersThatNoLongerPayAreGivenUp()
    {
        ModelledPipeline pipeline{.cpuPerSample = 0.001, .diskPerSample = 0.1, .diskRate = 600};
        data::LoaderTuner tuner(pipeline.limits);
        pipeline.run(tuner, 20);
        QCOMPARE(tuner.size().workers, 64);
        pipeline.diskRate = 60;
        pipeline.run(tuner, 90);
        QCOMPARE_LE(tuner.size().workers, 16);
    }

    void oneWholeBatchTellsNoRate()
    {
        data::LoaderTuner tuner(ModelledPipeline().limits);
        const auto workersAfterBatches = [&](int batches) {
            tuner.observe({.seconds = 1, .waitSeconds = 1, .busySeconds = 8, .isCutWhole = true},
                          {.readSeconds = 8, .samples = 16.0 * batches}, 0);
            return tuner.size().workers;
        };
        QCOMPARE(workersAfterBatches(1), 8);
        QCOMPARE(workersAfterBatches(15), 16);
    }

    void onlyLightWorkIsSavedUp()
    {
        data::LoaderTuner tuner(ModelledPipeline().limits);
        ModelledPipeline{.cpuPerSample = 0.00005}.run(tuner, 5);
        QVERIFY(tuner.size().refill == 8 && tuner.size().capacity == 16);
        ModelledPipeline{.cpuPerSample = 0.003}.run(tuner, 5);
        QCOMPARE(tuner.size().refill, 1);
        ModelledPipeline{.cpuPerSample = 0.00005}.run(tuner, 10);
        ModelledPipeline{.cpuPerSample = 0.05}.run(tuner, 1);
        QCOMPARE(tuner.size().refill, 1);
    }

    void largeBatchesGetNoDeeperQueueForThat()
    {
        data::LoaderTuner tuner(ModelledPipeline().limits);
        ModelledPipeline{.cpuPerSample = 0.00005, .batchBytes = 10'000'000}.run(tuner, 5);
        QVERIFY(tuner.size().refill == 4 && tuner.size().capacity == 8);
    }

    void burstsDeepenTheQueueForAWhile()
    {
        const ModelledPipeline calm{.cpuPerSample = 0.0001, .batchBytes = 10'000'000};
        data::LoaderTuner tuner(calm.limits);
        tuner.observe({.seconds = 1, .waitSeconds = 0.2, .busySeconds = 1}, {.samples = 800}, 0);
        QCOMPARE(tuner.size().capacity, 16);
        calm.run(tuner, 50);
        QCOMPARE(tuner.size().capacity, 16);
        calm.run(tuner, 200);
        QCOMPARE(tuner.size().capacity, 8);
    }

    void aPauseChangesNothing()
    {
        data::LoaderTuner tuner(ModelledPipeline().limits);
        tuner.observe({.seconds = 100, .isIdle = true}, {}, 0);
        QCOMPARE(tuner.size().workers, 8);
    }

    void staysWithinMemoryAndTheUsersChoice()
    {
        ModelledPipeline pipeline{.cpuPerSample = 0.05, .itemBytes = 150'000'000};
        data::LoaderTuner tuner(pipeline.limits);
        pipeline.run(tuner, 10);
        QCOMPARE(tuner.size().workers, 2);

        pipeline.limits.fixedWorkers = 3;
        data::LoaderTuner fixed(pipeline.limits);
        pipeline.run(fixed, 10);
        QCOMPARE(fixed.size().workers, 3);
    }
};

STOKER_TEST(TestLoaderTuner)

#include "TestLoaderTuner.moc"
