#include "monitor/Pace.h"
#include "support/TestSupport.h"

#include <QRandomGenerator>

using namespace stoker;
using namespace stoker::monitor;

class TestPace : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsNothingAtFirst()
    {
        const Pace pace;
        QVERIFY(!pace.recentStepsPerSecond() && !pace.overallStepsPerSecond());
        QVERIFY(!pace.secondsBetween(0, 10) && !pace.timings(10));
    }

    void aLongWaitForTheFirstBatchIsEvidence_data()
    {
        QTest::addColumn<double>("wait");
        QTest::addColumn<double>("step");
        QTest::addColumn<bool>("isCached");
        QTest::addColumn<bool>("counts");
        QTest::newRow("a slow disk") << 14.0 << 0.1 << false << true;
        QTest::newRow("an ordinary start") << 3.0 << 0.1 << false << false;
        QTest::newRow("a model that is slower still") << 14.0 << 20.0 << false << false;
        QTest::newRow("a set that is all cached by then") << 14.0 << 0.1 << true << false;
    }

    void aLongWaitForTheFirstBatchIsEvidence()
    {
        QFETCH(const double, wait);
        QFETCH(const double, step);
        QFETCH(const bool, isCached);
        QFETCH(const bool, counts);
        Pace pace;
        pace.setWorkForFirstBatch({.readBytes = 84e6});
        pace.setLoader({.cache = {.items = isCached ? 16 : 2, .setItems = 16}});
        QVERIFY(!pace.timings(10));
        addSteps(pace, 1, wait + step, wait);
        QCOMPARE(pace.timings(10).has_value(), counts);
        QCOMPARE(pace.recentStepsPerSecond().value(), 1 / (counts ? wait + step : step));
        if (counts) {
            QVERIFY(pace.timings(10)->isProvisional);
            QCOMPARE(pace.timings(10)->waiting, wait);
            QCOMPARE(pace.timings(10)->compute, step);
            QCOMPARE(pace.timings(10)->work.readBytes, 84e6);
        }
        addSteps(pace, Pace::kWarmUpSteps, 0.01);
        QVERIFY(!pace.timings(10));
        addSteps(pace, 1, 3, 1);
        QCOMPARE(pace.timings(10).value().waiting, 1.0);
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
        QCOMPARE(qRound(pace.secondsBetween(0, 1000).value_or(0)), 102);
    }

    void timeLeftIsWithinATenthAfterATenthOfTheRun_data()
    {
        QTest::addColumn<int>("interval");
        QTest::addColumn<double>("validation");
        QTest::newRow("frequent validations") << 100 << 3.0;
        QTest::newRow("none so far, and each is long") << 2500 << 100.0;
    }

    void timeLeftIsWithinATenthAfterATenthOfTheRun()
    {
        QFETCH(const int, interval);
        QFETCH(const double, validation);
        constexpr int kSteps = 10'000;
        QRandomGenerator random(1);
        Pace pace(interval);
        pace.expectValidations(1.1 * validation, false);
        double now = 0;
        std::vector<std::pair<double, double>> forecasts;
        for (int step = 1; step <= kSteps; ++step) {
            const double seconds = step < 50 ? 0.5 : 0.08 + random.bounded(0.04);
            pace.addStep({.seconds = seconds});
            now += seconds;
            if (step % interval == 0) {
                pace.addInterlude(Interlude::Validation, validation);
                pace.expectValidations(validation, true);
                now += validation;
            }
            if (step % 50 == 0) {
                pace.addInterlude(Interlude::Saving, 1);
                now += 1;
            }
            if (step >= kSteps / 10 && step % 100 == 37)
                forecasts.emplace_back(now, pace.secondsBetween(step, kSteps).value_or(0));
        }
        for (const auto& [then, left] : forecasts)
            QCOMPARE_LT(std::abs(left / (now - then) - 1), 0.1);
    }

    void oneSlowValidationHardlyMovesTheTimeLeft()
    {
        Pace pace(10);
        for (int round = 0; round < 40; ++round) {
            addSteps(pace, 10, 0.1);
            pace.expectValidations(1, true);
        }
        QCOMPARE(pace.secondsBetween(400, 1400).value(), 200.0);
        pace.expectValidations(3, true);
        QCOMPARE(pace.secondsBetween(400, 1400).value(), 210.0);
    }

    void rareInterludesEnterEveryWindow()
    {
        Pace pace(60);
        pace.expectValidations(500, false);
        addSteps(pace, 61, 1);
        QCOMPARE(pace.timings(10).value().validation, 0.0);
        pace.expectValidations(30, true);
        pace.addInterlude(Interlude::Saving, 24);
        pace.addInterlude(Interlude::Trial, 1000);
        addSteps(pace, 60, 1);
        const Timings timings = pace.timings(10).value();
        QCOMPARE(timings.validation, 5.0);
        QCOMPARE(timings.saving, 2.0);
    }

    void theLoadersWorkCountsWithTheStepThatWaitedForIt()
    {
        Pace pace;
        double bytes = 0;
        for (int step = 1; step <= 3; ++step) {
            pace.setLoader({.work = {.readBytes = bytes += 36e6}});
            if (const std::optional<monitor::Timings> timings = pace.timings(10); step == 3)
                QCOMPARE(timings.value().work.readBytes / timings->stepSeconds(), 6e6);
            pace.setLoader({.work = {.readBytes = bytes += 36e6}});
            addSteps(pace, 1, 12, 11.9);
        }
    }

    void forgetsTheStepsThatFilledTheCache()
    {
        Pace pace;
        addSteps(pace, 100, 1, 0.9);
        pace.setLoader({.cache = {.items = 9, .setItems = 10}, .work = {.decodeSeconds = 90}});
        QCOMPARE(pace.timings(10).value().waiting, 9.0);
        pace.setLoader({.cache = {.items = 10, .setItems = 10}, .work = {.decodeSeconds = 91}});
        addSteps(pace, 1, 7, 6.9); // It waited for the last file.
        addSteps(pace, 30, 0.1);
        QCOMPARE(pace.timings(10).value().waiting, 0.0);
        QCOMPARE(qRound(pace.secondsBetween(0, 100).value()), 10);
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
