#include "app/Changes.h"
#include "app/Models.h"
#include "app/Rig.h"

using namespace stoker;
using test::Rig;

class TestSteering : public QObject {
    Q_OBJECT

    /// No score after the first counts as a gain, so it rolls back to step 10 after step 30, and ends at step 50.
    static Assignments stages(const QString& rateFactor)
    {
        return {{"schedule.kind", "stages"},           {"schedule.patience", "20"},
                {"schedule.min_gain", "100"},          {"schedule.stage_rate_factors", rateFactor},
                {"schedule.stage_batch_factors", "2"}, {"checkpoint.keep_all", "true"}};
    }

    static std::vector<qint64> marks(const Rig& rig, const QString& run, EventKind kind)
    {
        std::vector<qint64> steps;
        for (const RunEvent& event : rig.history(run).events) {
            if (event.kind == kind)
                steps.push_back(event.step);
        }
        return steps;
    }

private Q_SLOTS:
    void aRollbackRestoresTheBestWeightsAndErasesNoHistory()
    {
        const Rig rig("letters");
        const test::Told told = rig.train(rig.request("run", 1000, stages("1e-9")));
        QCOMPARE(told.end().state, RunState::Completed);
        const HistoryChunk history = rig.history("run");
        QCOMPARE(history.steps.size(), 50U);
        QCOMPARE(history.steps.at(30).learningRate, 0.005e-9);
        QCOMPARE(marks(rig, "run", EventKind::RolledBack), std::vector<qint64>{31});
        const auto score = [&](int step) { return history.validations.at(step / 10 - 1).scores.at("nll"); };
        QVERIFY(std::abs(score(40) - score(10)) < 1e-6);
        QVERIFY(std::abs(score(30) - score(10)) > 0.01);
        STOKER_CONTAINS(rig.attempt(app::ResumeRequest{"run"}).messages(), "raise schedule.stage_patience");
    }

    void aResumeAnywhereAroundARollbackIsExactEvenWithoutTheBestsFile()
    {
        const Rig rig("letters");
        rig.train(rig.request("whole", 1000, stages("0.5")));
        for (const qint64 step : {10, 25, 30, 31}) {
            const QString name = QString("cut-%1").arg(step);
            rig.train(rig.request(name, step, stages("0.5")));
            if (step > 10)
                rig.library().removeCheckpoint(name, 10);
            rig.train(app::ResumeRequest{name, {}, {{"train.steps", "1000"}}});
            QCOMPARE(rig.losses(name), rig.losses("whole"));
            QCOMPARE(rig.exported(name), rig.exported("whole"));
            QCOMPARE(marks(rig, name, EventKind::RolledBack), std::vector<qint64>{31});
        }
    }

    void aPlateauIsMarkedAndEarlyStoppingEndsTheRun()
    {
        const Rig rig("letters");
        const test::Told told = rig.train(rig.request("run", 1000,
                                                      {{"schedule.kind", "plateau"},
                                                       {"schedule.patience", "20"},
                                                       {"schedule.min_gain", "100"},
                                                       {"schedule.early_stop", "50"}}));
        QCOMPARE(told.end().step, 60);
        QCOMPARE(marks(rig, "run", EventKind::RateLowered), (std::vector<qint64>{31, 51}));
        QCOMPARE(rig.train(app::ResumeRequest{"run", {}, {{"schedule.early_stop", "70"}}}).end().step, 80);
    }

    void scoresPreviewsAndExportsUseTheAverageAndSaySo()
    {
        const Rig rig("letters");
        const test::Told told = rig.train(rig.request("averaged", 30, {{"optimizer.ema_decay", "0.9"}}));
        rig.train(rig.request("plain", 30));
        QCOMPARE(rig.losses("averaged"), rig.losses("plain"));
        app::LoadedModel raw(rig.workspace(), {.model = "averaged", .weights = app::WeightChoice::Raw});
        QCOMPARE(test::readFile(raw.exportWeights(rig.path("raw.safetensors"))), rig.exported("plain"));

        app::LoadedModel exported(rig.workspace(),
                                  {test::writeFile(rig.path("ema.safetensors"), rig.exported("averaged"))});
        STOKER_CONTAINS(exported.description(), "averaged weights");
        const NamedValues scores = exported.evaluate({{"data.train", rig.path("val")}}, [](const auto&) {}, {}).scores;
        QCOMPARE(scores, told.all<ValidationRecord>().back().scores);
        QVERIFY(scores != rig.history("plain").validations.back().scores);
        const PreviewSample sample = rig.library().details("averaged").previewSamples.at(0);
        STOKER_CONTAINS(exported.preview(sample, {}).panels.at(0).label.text(), "EMA");
    }

    void extendingPastTheScheduleWarnsOfARateOfZero()
    {
        const Rig rig("letters");
        QCOMPARE(rig.train(rig.request("run", 10, {{"schedule.kind", "cosine"}, {"schedule.period", "10"}})).messages(),
                 "");
        const app::ResumeRequest longer{"run", {}, {{"train.steps", "20"}}};
        const app::ChangePlan plan = app::planChanges(rig.workspace(), longer);
        QCOMPARE(plan.ratesAfter.front().rate, 0.0);
        STOKER_CONTAINS(plan.findings.at(0).message.text(), "rate of 0");
        STOKER_CONTAINS(rig.train(longer).messages(), "rate of 0");
    }

    void aChangeThatFailsIsRefusedAndTheRunGoesOn()
    {
        const Rig rig("letters");
        QVERIFY(QDir().mkpath(rig.path("empty")));
        int starts = 0;
        const auto react = [&](const app::TrainingEvent& event, app::Training& training) {
            if (std::holds_alternative<app::Started>(event))
                training.send(++starts == 1 ? Request{Command::Continue, {{"data.train", rig.path("empty")}}}
                                            : Request{Command::Stop});
        };
        const test::Told told = rig.train(rig.request("run", test::kEndless), react);
        STOKER_CONTAINS(told.messages(), "The change was refused");
        STOKER_CONTAINS(told.messages(), "holds no text files");
        QVERIFY(rig.library().details("run").settings.find("data.train")
                == SettingValue(QStringList{rig.path("train")}));
    }

    void changedFilesAreNamedAndMovedOnesAreNot()
    {
        const Rig rig("letters");
        rig.train(rig.request("run", 2));
        QVERIFY(QDir().rename(rig.path("train"), rig.path("moved")));
        const Assignment moved{"data.train", rig.path("moved")};
        QCOMPARE(rig.train(app::ResumeRequest{"run", {}, {moved, {"train.steps", "4"}}}).messages(), "");

        test::writeFile(rig.path("moved/new.txt"), "abc");
        QFile::remove(rig.path("moved/2.txt"));
        test::writeFile(rig.path("moved/1.txt"), "aaaa");
        STOKER_CONTAINS(rig.train(app::ResumeRequest{"run", {}, {{"train.steps", "6"}}}).messages(),
                        "1 added (new.txt), 1 removed (2.txt), 1 altered (1.txt)");
    }

    void otherValidationDataStartsTheSearchForTheBestAnew()
    {
        const Rig rig("letters");
        rig.train(rig.request("run", 50));
        const Assignments harder{{"data.validation", test::writeFile(rig.path("hard.txt"), "edcba")},
                                 {"train.steps", "200"}};
        STOKER_CONTAINS(rig.train(app::ResumeRequest{"run", {}, harder}).messages(), "starts anew");
        const std::vector<CheckpointInfo> checkpoints = rig.library().checkpoints("run");
        QCOMPARE(std::ranges::find(checkpoints, true, &CheckpointInfo::best)->step, 60);
        STOKER_CONTAINS(std::ranges::find(checkpoints, 50, &CheckpointInfo::step)->note, "earlier validation data");
    }

    void validationDataThatIsUselessOrTrainedOnIsReported()
    {
        const Rig rig("letters");
        STOKER_CONTAINS(rig.train(rig.request("run", 1, {{"data.validation", rig.path("train/3.txt")}})).messages(),
                        "also trained on: 1");
        const Rig images("quick-upscale");
        for (const QString name : {"val/0.png", "val/1.png"})
            test::writeFile(images.path(name), test::readFile(images.path(name)).left(500));
        STOKER_CONTAINS(images.attempt(images.request("run", 1)).messages(), "None of the validation files");
        QVERIFY(images.library().runs().empty());
    }
};

STOKER_TEST(TestSteering)
#include "TestSteering.moc"
