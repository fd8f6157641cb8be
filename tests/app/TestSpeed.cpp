#include "app/BatchSizes.h"
#include "app/Rig.h"
#include "app/training/RunSetup.h"
#include "app/training/SpeedJudge.h"
#include "core/Stopwatch.h"
#include "engine/Trainer.h"

#include <ATen/Parallel.h>

using namespace stoker;
using test::Cue;
using test::Rig;

class TestSpeed : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noCacheChangesTheResult()
    {
        const Rig rig("quick-upscale");
        const Assignment folder{"data.cache_folder", rig.path("cache")};
        rig.train(rig.request("off", 20, {{"data.cache", "off"}, {"data.workers", "1"}}));
        rig.train(rig.request("memory", 20, {folder}));
        QVERIFY(!QFileInfo::exists(rig.path("cache")));
        for (const auto& [name, reads] : {std::pair{"building", "auto"}, {"built", "auto"}, {"direct", "direct"}}) {
            rig.train(
                rig.request(name, 20, {folder, {"data.cache_memory_gb", "0.00002"}, {"data.cache_reads", reads}}));
            QCOMPARE(rig.exported(name), rig.exported("off"));
        }
        QVERIFY(QFileInfo::exists(rig.path("cache")));
        QCOMPARE(rig.exported("memory"), rig.exported("off"));
    }

    void measuringLeavesARunAsItWas_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("batch norm") << "srresnet";
        QTest::newRow("several updates") << "points";
    }

    void measuringLeavesARunAsItWas()
    {
        QFETCH(const QString, recipe);
        const Rig rig(recipe);
        const Assignments settings{
            {"validation.every_steps", "0"}, {"optimizer.ema_decay", "0.9"}, {"train.threads", "1"}};
        BatchSurvey survey;
        int heard = 0;
        const auto hasCeiling = [](const RunStatus& status) { return status.verdict && status.verdict->ceiling; };
        const auto hasStepped = [](const RunStatus& status) { return status.step > 0; };
        const auto findSizes = [&](const RunStatus&, app::Training&) {
            survey =
                app::findBatchSizes(rig.workspace(), QString("measured"), [&](const BatchSurvey&) { ++heard; }, {});
        };
        // The ceiling is measured only on a quiet machine, which a test cannot count on.
        const auto isLateEnough = [&, clock = Stopwatch()](const RunStatus& status) {
            return status.batchSurvey && status.batchSurvey->hasEnded && status.phase == Phase::Training
                   && (hasCeiling(status) || clock.seconds() > 10);
        };
        const qint64 steps =
            rig.train(rig.request("measured", test::kEndless, settings),
                      Rig::script({{hasStepped, findSizes},
                                   {isLateEnough, [](const RunStatus&,
                                                     app::Training& training) { training.send({Command::Stop}); }}}))
                .end()
                .step;

        QVERIFY(survey.trials.size() >= 3 && heard >= 2);
        QCOMPARE_GT(survey.trials.back().memoryBytes, survey.trials.front().memoryBytes);
        QCOMPARE_GT(survey.best().value().samplesPerSecond.value(), 0);
        rig.train(rig.request("plain", steps, settings));
        QCOMPARE(rig.losses("measured"), rig.losses("plain"));
    }

    void theWaitForTheFirstBatchIsPartOfTheFirstStep()
    {
        const Rig rig("quick-upscale");
        const app::RunSetup setup = app::setUpNewRun(
            workspace::Workspace(rig.workspace()),
            rig.request("run", 1, {{"train.device", "cpu"}, {"data.cache", "off"}, {"data.workers", "1"}}), {});
        engine::Trainer trainer(*setup.model, setup.data.training, setup.settings, setup.compute);
        trainer.start({});
        const StepRecord first = trainer.step({}).at(0);
        QCOMPARE_GT(first.waitSeconds, trainer.workForFirstBatch().decodeSeconds / 2);
        QCOMPARE_GT(first.seconds, first.waitSeconds);
        QCOMPARE_GT(trainer.workForFirstBatch().samples, 0);
    }

    void tryingAFixLeavesARunAsItWas()
    {
        const Rig rig("srresnet");
        const workspace::Workspace workspace(rig.workspace());
        int threadsInTrial = 0;
        const Progress noting{.listener = [&](qint64, qint64) { threadsInTrial = at::get_num_threads(); }};
        const auto trained = [&](bool tries) {
            const app::RunSetup setup = app::setUpNewRun(
                workspace,
                rig.request("run", 3, {{"train.device", "cpu"}, {"train.threads", "1"}, {"train.kernels", "plain"}}),
                {});
            engine::Trainer trainer(*setup.model, setup.data.training, setup.settings, setup.compute);
            engine::Compute other = setup.compute;
            other.threads = 2;
            other.kernels = nn::bestKernels();
            std::vector<double> losses;
            for (int step = 0; step < 3; ++step) {
                losses.push_back(trainer.step({}).at(0).loss);
                if (tries) {
                    static_cast<void>(trainer.measureCeiling(0, {}));
                    static_cast<void>(trainer.measureCeilingWith(other, 0, noting));
                }
            }
            return std::pair(losses, at::get_num_threads());
        };
        QCOMPARE(trained(true), trained(false));
        QCOMPARE(threadsInTrial, 2);
    }

    void aVerdictWaitsForItsTrialAndKeepsOnlyAFixThatHelps_data()
    {
        QTest::addColumn<double>("tried");
        QTest::addColumn<double>("expected");
        QTest::newRow("faster") << 150.0 << 150.0;
        QTest::newRow("hardly faster") << 102.0 << 0.0;
    }

    void aVerdictWaitsForItsTrialAndKeepsOnlyAFixThatHelps()
    {
        QFETCH(const double, tried);
        app::SpeedJudge judge({.couldFuse = true}, 1, {});
        const monitor::Evidence evidence{
            .timings = {.steps = 1000, .compute = 10}, .system = {.cores = 1}, .host = {.cpus = 1}};
        judge.update(evidence, 16, 3600);
        QVERIFY(!judge.verdict() && judge.wantsCeiling());
        judge.setCeiling(100, {});
        judge.setTried(Assignment(judge.changeToTry().value()), tried);
        judge.update(evidence, 16, 3600);
        QVERIFY(!judge.changeToTry() && !judge.wantsCeiling());
        QTEST(judge.verdict().value().expectedRate.value_or(0), "expected");
        QCOMPARE(judge.verdict()->fix.has_value(), !judge.verdict()->isHealthy);

        app::SpeedJudge ofShortRun({.couldFuse = true}, 1, {});
        ofShortRun.update(evidence, 16, 12);
        QVERIFY(!ofShortRun.changeToTry() && ofShortRun.verdict().value().fix);
    }

    void timeLeftIsARangeIfScoresMayEndTheRun()
    {
        const Rig rig("points");
        std::optional<RunStatus> seen;
        const Cue look{[](const RunStatus& status) { return status.secondsLeft.has_value(); },
                       [&](const RunStatus& status, app::Training& training) {
                           seen = status;
                           training.send({Command::Stop});
                       }};
        rig.train(rig.request("run", test::kEndless,
                              {{"schedule.early_stop", "1000000"}, {"validation.every_steps", "1000"}}),
                  Rig::script({look}));
        QCOMPARE(qRound(seen.value().secondsLeft.value() / seen->fewestSecondsLeft.value() / 10), 10);
        QVERIFY(describeTimeLeft(*seen).text().startsWith("at most"));
    }
};

STOKER_TEST(TestSpeed)

#include "TestSpeed.moc"
