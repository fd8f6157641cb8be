#include "monitor/Pace.h"
#include "support/TestSupport.h"

using namespace stoker;
using namespace stoker::monitor;

class TestPace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsNothingAtFirst()
    {
        const Pace pace;
        QVERIFY(!pace.recentStepsPerSecond() && !pace.overallStepsPerSecond());
        QVERIFY(!pace.secondsFor(10) && !pace.verdict(false));
    }

    void leavesOutTheWarmUpOnceThereIsMore()
    {
        Pace pace;
        addSteps(pace, Pace::kWarmUpSteps, 2);
        QCOMPARE(pace.recentStepsPerSecond().value_or(0), 0.5);
        QCOMPARE(pace.overallStepsPerSecond().value_or(0), 0.5);
        addSteps(pace, 1, 0.1);
        QCOMPARE(pace.recentStepsPerSecond().value_or(0), 10.0);
        QCOMPARE(pace.overallStepsPerSecond().value_or(0), 10.0);
    }

    void theRecentRateFollowsAChange()
    {
        Pace pace;
        addSteps(pace, Pace::kWarmUpSteps + 100'000, 0.002);
        addSteps(pace, 50, 0.1);
        QCOMPARE(pace.recentStepsPerSecond().value_or(0), 10.0);
        QCOMPARE(qRound(pace.overallStepsPerSecond().value_or(0)), 488);
    }

    void countsOnlyInterludesBetweenSteps()
    {
        Pace pace;
        pace.addInterlude(Interlude::Validation, 100);
        addSteps(pace, 500, 0.1);
        pace.addInterlude(Interlude::Validation, 8);
        pace.addInterlude(Interlude::Saving, 2);
        addSteps(pace, 505, 0.1);
        pace.addInterlude(Interlude::Saving, 100);
        QCOMPARE(pace.overallStepsPerSecond().value_or(0), 1000 / 110.0);
        QCOMPARE(qRound(pace.secondsFor(1000).value_or(0)), 110);
    }

    void saysSoonThatNothingIsWrong()
    {
        Pace pace;
        addSteps(pace, 1, 5, 4.9);
        QVERIFY(!pace.verdict(true));
        addSteps(pace, 3, 1, 0.02);
        const Verdict verdict = pace.verdict(true).value_or(Verdict());
        QCOMPARE(verdict.bottleneck, Bottleneck::Compute);
        QCOMPARE(verdict.headline.text(), "Nothing is wrong: 98% of the time goes to training on the GPU.");
    }

    void namesTheSlowStageOfTheLoader_data()
    {
        QTest::addColumn<LoaderStatus>("loader");
        QTest::addColumn<Bottleneck>("bottleneck");
        QTest::addColumn<QString>("advice");
        QTest::newRow("cache off") << LoaderStatus{.cacheEnabled = false, .readSeconds = 1, .decodeSeconds = 8}
                                   << Bottleneck::Decode << "data.cache";
        QTest::newRow("cache filling") << LoaderStatus{.cachedBytes = 99, .decodeSeconds = 8} << Bottleneck::Decode
                                       << "still filling";
        QTest::newRow("slow disk") << LoaderStatus{.readSeconds = 8, .decodeSeconds = 1} << Bottleneck::Disk << "SSD";
        QTest::newRow("few workers") << LoaderStatus{.workers = 2, .augmentSeconds = 8} << Bottleneck::Augment
                                     << "data.workers (now 2)";
    }

    void namesTheSlowStageOfTheLoader()
    {
        QFETCH(const LoaderStatus, loader);
        QFETCH(const Bottleneck, bottleneck);
        QFETCH(const QString, advice);
        Pace pace;
        addSteps(pace, 50, 0.1, 0.06);
        pace.setLoader(loader);
        const Verdict verdict = pace.verdict(true).value_or(Verdict());
        QCOMPARE(verdict.bottleneck, bottleneck);
        QVERIFY(verdict.headline.text().startsWith("The GPU waits for data 60% of the time"));
        QVERIFY(verdict.advice.text().contains(advice));
    }

    void forgetsATroubleThatHasPassed()
    {
        Pace pace;
        addSteps(pace, 100, 1, 0.9);
        pace.setLoader({.cachedBytes = 99, .decodeSeconds = 90});
        addSteps(pace, 120, 0.1, 0.05);
        pace.setLoader({.cachedBytes = 99, .decodeSeconds = 90, .augmentSeconds = 12});
        QCOMPARE(pace.verdict(false).value_or(Verdict()).bottleneck, Bottleneck::Augment);
        addSteps(pace, 120, 0.1);
        QVERIFY(pace.verdict(false).value_or(Verdict()).headline.text().startsWith("Nothing is wrong"));
    }

    void namesCostlyInterludesAlsoBetweenThem()
    {
        Pace pace;
        addSteps(pace, 31, 1);
        pace.addInterlude(Interlude::Validation, 20);
        addSteps(pace, 30, 1);
        Verdict verdict = pace.verdict(false).value_or(Verdict());
        QCOMPARE(verdict.headline.text(), "Validation and previews take 25% of the time.");
        QVERIFY(verdict.advice.text().contains("validation.every_steps"));

        pace.addInterlude(Interlude::Saving, 90);
        addSteps(pace, 10, 1);
        verdict = pace.verdict(false).value_or(Verdict());
        QCOMPARE(verdict.headline.text(), "Saving checkpoints takes 50% of the time.");
        QVERIFY(verdict.advice.text().contains("checkpoint.every_steps"));
    }

private:
    static void addSteps(Pace& pace, int count, double seconds, double waitSeconds = 0)
    {
        for (int step = 0; step < count; ++step)
            pace.addStep({.seconds = seconds, .waitSeconds = waitSeconds});
    }
};

STOKER_TEST(TestPace)
#include "TestPace.moc"
