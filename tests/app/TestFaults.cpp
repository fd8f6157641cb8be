#include "app/FaultyDisk.h"
#include "app/Models.h"
#include "app/Rig.h"
#include "app/tiny/TextTask.h"
#include "workspace/Fixtures.h"

#include <climits>

#include <future>

using namespace stoker;
using test::kEndless;
using test::Rig;

/// After any fault, the same command ends with the bits and the history of an unbroken run.
class TestFaults : public QObject {
    Q_OBJECT

    /// Three saves, of which one is pruned.
    static app::NewRunRequest shortRun(const Rig& rig)
    {
        app::NewRunRequest request = rig.request("run", 6,
                                                 {{"checkpoint.every_steps", "2"},
                                                  {"checkpoint.keep_latest", "2"},
                                                  {"checkpoint.milestone_every", "100"},
                                                  {"train.threads", "1"}});
        request.resumeIfExists = true;
        return request;
    }

    struct Result {
        std::vector<double> losses;
        QByteArray weights;

        bool operator==(const Result&) const = default;
    };

    static Result resultOf(const Rig& rig, const QString& run = "run") { return {rig.losses(run), rig.exported(run)}; }

    static Result unbroken(const Rig& rig, qint64 steps)
    {
        rig.train(rig.request("unbroken", steps, {{"validation.every_steps", "0"}}));
        return resultOf(rig, "unbroken");
    }

    static app::NewRunRequest endless(const Rig& rig, Assignments more = {})
    {
        more.push_back({"validation.every_steps", "0"});
        return rig.request("run", kEndless, more);
    }

    static test::Cue whenTraining(const std::function<void()>& act)
    {
        return {[](const RunStatus& status) { return status.step > 0 && !status.isPaused(); },
                [act](const RunStatus&, app::Training&) { act(); }};
    }

    static test::Cue whenAlerted(Obstacle obstacle, const std::function<void(const RunStatus&, app::Training&)>& act)
    {
        return {[obstacle](const RunStatus& status) { return status.alert && status.alert->obstacle == obstacle; },
                act};
    }

    static test::Cue stopOnceTraining()
    {
        return {[](const RunStatus& status) { return status.phase == Phase::Training && !status.alert; },
                [](const RunStatus&, app::Training& training) { training.send({Command::Stop}); }};
    }

private Q_SLOTS:
    void everyFileOperationMayFail_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("place");
        QTest::newRow("once") << 1 << "";
        QTest::newRow("until the run has paused") << INT_MAX << "";
        // Status updates come by the clock and shift the count, which among the checkpoints nothing does.
        QTest::newRow("once, in a save") << 1 << "/runs/run/checkpoints";
        QTest::newRow("three times, in a save") << 3 << "/runs/run/checkpoints";
    }

    void everyFileOperationMayFail()
    {
        QFETCH(int, count);
        QFETCH(QString, place);
        const Rig rig("letters");
        rig.train(shortRun(rig));
        const Result expected = resultOf(rig);
        QCOMPARE(rig.library().checkpoints("run").size(), 3U);
        int pauses = 0;
        for (int spared = 0;; ++spared) {
            QVERIFY(QDir(rig.workspace()).removeRecursively());
            test::FaultyDisk disk(rig.workspace() + place);
            disk.fail(spared, count);
            const test::Told told = rig.attempt(shortRun(rig), [&](const app::TrainingEvent& event, app::Training&) {
                const auto* finding = std::get_if<Finding>(&event);
                if (finding && finding->message.text().contains("with its state in memory")) {
                    ++pauses;
                    disk.heal();
                }
            });
            disk.heal();
            const QByteArray context = QByteArray::number(spared) + ": " + told.messages().toUtf8();
            // Only a run that had not started may fail.
            QVERIFY2(told.end().state == RunState::Completed || told.all<app::Started>().empty(), context);
            if (!told.end().recorded)
                rig.train(shortRun(rig));
            QVERIFY2(resultOf(rig) == expected, context);
            for (const CheckpointInfo& checkpoint : rig.library().verifyCheckpoints("run"))
                QVERIFY2(checkpoint.integrity == Integrity::Intact, context);
            if (!disk.hasFailed())
                break;
        }
        QVERIFY(pauses > 5);
    }

    void thePowerMayFailAtAnySync()
    {
        const Rig rig("letters");
        std::map<test::DiskImage, qint64> promisedSteps;
        QVERIFY(QDir().mkpath(rig.path("disk")));
        {
            test::FaultyDisk disk(rig.path("disk"));
            std::atomic<qint64> promised = -1;
            disk.cutPower([&](const test::DiskImage& image) { promisedSteps[image] = promised; });
            std::promise<void> ended;
            const app::Training training(rig.path("disk/workspace"), shortRun(rig),
                                         [&](const app::TrainingEvent& event) {
                                             if (const auto* saved = std::get_if<app::Saved>(&event))
                                                 promised = saved->step;
                                             else if (std::holds_alternative<app::Started>(event))
                                                 promised = 0;
                                             else if (std::holds_alternative<app::Ended>(event))
                                                 ended.set_value();
                                         });
            ended.get_future().wait();
        }
        rig.train(shortRun(rig));
        const Result expected = resultOf(rig);
        QVERIFY(promisedSteps.size() > 40);
        for (const auto& [image, promised] : promisedSteps) {
            QVERIFY(QDir(rig.workspace()).removeRecursively());
            for (const auto& [path, bytes] : image)
                test::writeFile(rig.path(path), bytes);
            const std::vector<RunSummary> runs = rig.library().runs();
            QVERIFY((runs.empty() ? -1 : runs[0].latestCheckpoint.value_or(-2)) >= promised);
            const test::Told told = rig.train(shortRun(rig));
            QVERIFY2(!told.messages().contains(".safetensors is damaged"), qPrintable(told.messages()));
            QVERIFY2(resultOf(rig) == expected, qPrintable(told.messages()));
        }
    }

    void aVanishedFolderPausesTheRunUntilACopyIsBack()
    {
        const Rig rig("letters");
        const auto comeBack = [&](const RunStatus& status, app::Training&) {
            test::copyFolder(rig.path("away"), rig.path("copy"));
            QDir().rename(rig.path("copy"), rig.workspace());
            QCOMPARE(status.phase, Phase::Paused);
        };
        const test::Told told = rig.train(
            endless(rig), Rig::script({whenTraining([&] { QDir().rename(rig.workspace(), rig.path("away")); }),
                                       whenAlerted(Obstacle::RunDisk, comeBack), stopOnceTraining()}));
        STOKER_CONTAINS(told.messages(), "has vanished");
        QVERIFY(resultOf(rig) == unbroken(rig, told.end().step));
    }

    void stoppingOnAFullDiskSavesElsewhere()
    {
        const Rig rig("letters");
        test::FaultyDisk disk(rig.workspace());
        const auto stop = [&](const RunStatus&, app::Training&) {
            const RunState listed = rig.library().runs().at(0).state;
            rig.library().send("run", {Command::Stop});
            QCOMPARE(listed, RunState::Paused);
        };
        const test::Told told = rig.attempt(endless(rig), Rig::script({whenTraining([&] { disk.fail(0, INT_MAX); }),
                                                                       whenAlerted(Obstacle::RunDisk, stop)}));
        disk.heal();
        QCOMPARE(told.end().state, RunState::Failed);
        const QString file = QRegularExpression("saved as (.*) instead").match(told.messages()).captured(1);
        QCOMPARE(rig.exported(file), unbroken(rig, told.end().step).weights);
        STOKER_CONTAINS(rig.library().runs().back().failure.text(), file);
        STOKER_CONTAINS(rig.attempt(app::ResumeRequest{"run"}).messages(), file);
        const QString longer = QString::number(told.end().step + 1);
        QCOMPARE(rig.train(app::ResumeRequest{file, {}, {{"train.steps", longer}}}).end().state, RunState::Completed);
    }

    void stoppingOnADiskThatHangsSavesElsewhere()
    {
        const Rig rig("letters");
        test::FaultyDisk disk(rig.workspace());
        QString file;
        const auto react = [&](const app::TrainingEvent& event, app::Training& training) {
            if (const auto* status = std::get_if<RunStatus>(&event); status && status->step > 0 && file.isEmpty()) {
                disk.hang(rig.workspace() + "/runs/run/checkpoints");
                training.send({Command::Stop});
            } else if (const auto* finding = std::get_if<Finding>(&event);
                       finding && finding->message.text().contains("instead")) {
                file = QRegularExpression("saved as (.*) instead").match(finding->message.text()).captured(1);
                disk.heal();
            }
        };
        QCOMPARE(rig.train(endless(rig), react).end().state, RunState::Stopped);
        QCOMPARE(rig.exported(file), rig.exported("run"));
    }

    void vanishedDataPausesTheRunUntilItIsBack()
    {
        const Rig rig("letters");
        const auto comeBack = [&](const RunStatus&, app::Training&) {
            QDir().rename(rig.path("away"), rig.path("train"));
        };
        const test::Told told =
            rig.train(endless(rig, {{"data.cache", "off"}}),
                      Rig::script({whenTraining([&] { QDir().rename(rig.path("train"), rig.path("away")); }),
                                   whenAlerted(Obstacle::DataDisk, comeBack), stopOnceTraining()}));
        QVERIFY(resultOf(rig) == unbroken(rig, told.end().step));
    }

    void aReadThatHangsIsNamedAndStopStillSaves()
    {
        const Rig rig("letters");
        test::FaultyDisk disk(rig.path("train"));
        const auto stop = [](const RunStatus&, app::Training& training) { training.send({Command::Stop}); };
        const test::Told told = rig.train(endless(rig, {{"data.cache", "off"}}),
                                          Rig::script({whenTraining([&] { disk.hang(rig.path("train/5.txt")); }),
                                                       whenAlerted(Obstacle::Stall, stop)}));
        disk.heal();
        STOKER_CONTAINS(told.messages(), "still reading " + rig.path("train/5.txt"));
        QCOMPARE(told.end().state, RunState::Stopped);
        QVERIFY(resultOf(rig) == unbroken(rig, told.end().step));
    }

    void aSlowFirstBatchShowsHowFarItIs()
    {
        const Rig rig("letters");
        rig.train(rig.request("run", 1, {{"train.batch", "17"}}));
        test::FaultyDisk disk(rig.path("train"));
        disk.hang(rig.path("train/5.txt"));
        qint64 shown = 0;
        const auto healOnAnyNews = [&](const app::TrainingEvent& event, app::Training&) {
            const auto* status = std::get_if<RunStatus>(&event);
            if (status && status->phase == Phase::ReadingData && status->phaseTotal == 17)
                shown = status->phaseDone;
            const auto* finding = std::get_if<Finding>(&event);
            if (shown > 0 || (finding && finding->message.text().contains("still reading")))
                disk.heal();
        };
        rig.train(app::ResumeRequest{"run", {}, {{"train.steps", "2"}}}, healOnAnyNews);
        QCOMPARE_GT(shown, 0);
    }

    void aValidationThatWasCutOffStillMakesItsStepTheBest()
    {
        const Rig rig("letters");
        test::FaultyDisk disk(rig.path("val"));
        const auto hangThenStop = [&](const app::TrainingEvent& event, app::Training& training) {
            const auto* status = std::get_if<RunStatus>(&event);
            if (std::holds_alternative<app::Started>(event))
                disk.hang(rig.path("val/7.txt"));
            if (status && status->step == 1500)
                training.send({Command::Stop});
        };
        rig.train(rig.request("run", 1500, {{"validation.every_steps", "0"}}), hangThenStop);
        disk.heal();
        QVERIFY(!rig.library().runs().at(0).bestScore);
        rig.train(app::ResumeRequest{"run"});
        QCOMPARE(rig.exported("run@best"), rig.exported("run@1500"));
    }

    void aFailedValidationOrPreviewDoesNotEndTheRun()
    {
        const Rig rig("quick-upscale");
        rig.train(rig.request("run", 2));
        QVERIFY(QDir(rig.workspace() + "/runs/run/previews").remove("1-image.png"));
        const auto breakValidation = [&](const app::TrainingEvent& event, app::Training&) {
            if (std::holds_alternative<app::Started>(event))
                QDir(rig.path("val")).removeRecursively();
        };
        const Assignments later{{"train.steps", "500"}, {"validation.every_steps", "0"}};
        const test::Told told = rig.train(app::ResumeRequest{"run", {}, later}, breakValidation);
        QCOMPARE(told.end().state, RunState::Completed);
        STOKER_CONTAINS(told.messages(), "Validation failed, and training goes on");
        STOKER_CONTAINS(told.messages(), "A preview failed, and training goes on");
    }

    void aStepThatBreaksOffHalfwayIsNotSaved()
    {
        const Rig rig("points");
        const test::Told told =
            rig.attempt(endless(rig), Rig::script({whenTraining([] { test::ganDeviceFails = true; })}));
        test::ganDeviceFails = false;
        STOKER_CONTAINS(told.messages(), "unspecified launch failure");
        STOKER_CONTAINS(told.messages(), "The work since step 0 could not be saved");
        QCOMPARE(rig.library().runs().at(0).state, RunState::Failed);
        rig.train(app::ResumeRequest{"run", {}, {{"train.steps", "5"}}});
        QVERIFY(resultOf(rig) == unbroken(rig, 5));
    }

    void aDamagedRecordDoesNotBlockResuming()
    {
        const Rig rig("letters");
        rig.train(rig.request("run", 4));
        test::writeFile(rig.workspace() + "/runs/run/run.toml", "");
        const test::Told told = rig.train(app::ResumeRequest{"run", {}, {{"train.steps", "6"}}});
        STOKER_CONTAINS(told.messages(), "run.toml is damaged");
        QVERIFY(resultOf(rig, told.end().run) == unbroken(rig, 6));
    }

    void damageIsPassedOverMarkedAndKept()
    {
        const Rig rig("letters");
        rig.train(shortRun(rig));
        const Result expected = resultOf(rig);
        const workspace::RunFolder run(rig.workspace() + "/runs/run");
        test::flipLastByte(run.checkpointPath(6));
        for (const QString& file : {run.historyPath(), run.manifestPath(), rig.workspace() + "/catalog.sqlite"})
            test::writeFile(file, QByteArray(5000, 'x'));
        const QString messages = rig.train(app::ResumeRequest{"run"}).messages();
        STOKER_CONTAINS(messages, run.checkpointPath(6) + " is damaged");
        STOKER_CONTAINS(messages, "Using " + run.checkpointPath(4));
        QVERIFY(QFileInfo::exists(run.checkpointPath(6) + ".damaged"));
        QCOMPARE(rig.exported("run"), expected.weights);

        for (const qint64 step : run.checkpointSteps())
            test::flipLastByte(run.checkpointPath(step));
        const QStringList names = test::namesIn(run.checkpointsFolder());
        const QByteArray record = test::readFile(run.recordPath());
        STOKER_CONTAINS(rig.attempt(app::ResumeRequest{"run", {}, {{"train.steps", "9"}}}).messages(),
                        "no intact checkpoint");
        QCOMPARE(test::namesIn(run.checkpointsFolder()), names);
        QCOMPARE(test::readFile(run.recordPath()), record);
    }
};

STOKER_TEST(TestFaults)
#include "TestFaults.moc"
