#include "workspace/Database.h"
#include "workspace/Fixtures.h"
#include "workspace/HistoryReader.h"
#include "workspace/StepBlocks.h"

using namespace stoker;
using namespace stoker::workspace;
using test::errorOf;

class TestHistory : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEveryFigureExactly()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        const StepRecord plain{1, 0.1 + 0.2, {{"l1", 1e-320}, {"tv", 3}}, 1e-4, 0.25, 0.125, false};
        const StepRecord broken{2, test::kNan, {{"gan", -test::kInfinity}, {"l1", test::kNan}}, 0, 0, 0, true};
        HistoryWriter(run).append({.steps = {plain, broken, {.step = 3, .loss = test::kInfinity}},
                                   .validations = {{3, {{"psnr", test::kInfinity}}, "bicubic", {{"psnr", 28.4}}}}},
                                  std::nullopt);

        const HistoryChunk read = HistoryReader(run.historyPath()).read().chunk;
        QVERIFY(read.steps.at(0).loss == plain.loss);
        QVERIFY(read.steps[0].terms == plain.terms);
        QCOMPARE(read.steps[0].learningRate, 1e-4);
        QCOMPARE(read.steps[0].seconds, 0.25);
        QCOMPARE(read.steps[0].waitSeconds, 0.125);
        QVERIFY(std::isnan(read.steps.at(1).loss) && std::isnan(read.steps[1].terms.at("l1")));
        QCOMPARE(read.steps[1].terms.at("gan"), -test::kInfinity);
        QVERIFY(read.steps[1].skipped && !read.steps[0].skipped);
        QCOMPARE(read.steps.at(2).loss, test::kInfinity);
        QVERIFY(read.steps[2].terms.empty());
        QCOMPARE(read.validations.at(0).scores.at("psnr"), test::kInfinity);
        QCOMPARE(read.validations[0].baselineName, "bicubic");
        QCOMPARE(read.validations[0].baseline.at("psnr"), 28.4);
    }

    void aReaderGetsOnlyWhatIsNew()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryReader reader(run.historyPath());
        QVERIFY(reader.read().chunk.steps.empty());

        HistoryWriter writer(run);
        writer.append(test::someSteps(1, 3), RunStatus{.step = 3});
        writer.publishPreviews(3, {{.title = "old"}});
        QCOMPARE(reader.read().chunk.steps.size(), 3U);
        writer.append(test::someSteps(4, 4), RunStatus{.step = 3});
        const HistoryUpdate update = reader.read();
        QCOMPARE(update.chunk.steps.at(0).step, 4);
        QVERIFY(!update.restart && !update.more && !update.status && !update.previews);
    }

    void publishesStatusAndPreviews()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter writer(run);
        RunStatus status{.phase = Phase::Validating, .step = 9, .loss = test::kNan, .secondsLeft = 61.5};
        status.system = {.cpuPercent = {.value = 0},
                         .memoryUsed = qint64{1} << 40,
                         .gpuPercent = {.whyUnavailable = Message("No GPU.")}};
        status.loader = {.ready = 2, .capacity = 4, .cache = {.isOn = false}};
        status.verdict = Verdict{.bottleneck = Bottleneck::Decode,
                                 .headline = Message("Waits %1%.", 40),
                                 .fix = Fix{Message("Cache"), {{"data.cache", "auto"}}},
                                 .split = {.decode = 4, .compute = 6}};
        writer.append({}, status);
        writer.publishPreviews(5, {{.title = "replaced"}});
        writer.publishPreviews(9, {{"bird", {{PanelRole::Truth, Message("Truth"), {2, 1, "rgbRGB"}}}}});

        const HistoryUpdate update = HistoryReader(run.historyPath()).read();
        const RunStatus read = update.status.value_or(RunStatus());
        QCOMPARE(read.phase, Phase::Validating);
        QVERIFY(std::isnan(read.loss.value_or(0)) && !read.batchesPerSecond && !read.system.gpuPercent.value);
        QCOMPARE(read.secondsLeft, 61.5);
        QCOMPARE(read.system.cpuPercent.value, 0.0);
        QCOMPARE(read.system.memoryUsed, qint64{1} << 40);
        QCOMPARE(read.system.gpuPercent.whyUnavailable.text(), "No GPU.");
        QVERIFY(read.loader.ready == 2 && read.loader.capacity == 4 && !read.loader.cache.isOn);
        QCOMPARE(read.verdict.value_or(Verdict()).headline.text(), "Waits 40%.");
        QCOMPARE(read.verdict.value_or(Verdict()).split.decode, 4.0);
        QCOMPARE(read.verdict->fix.value().changes.at(0).text, "auto");
        QCOMPARE(update.previewStep, 9);
        const PreviewPanel panel = update.previews.value_or(std::vector<Preview>()).at(0).panels.at(0);
        QCOMPARE(panel.role, PanelRole::Truth);
        QCOMPARE(panel.label.text(), "Truth");
        QCOMPARE(panel.picture.rgb, "rgbRGB");
    }

    void aLongHistoryIsCompactAndComesInParts()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        const qint64 steps = HistoryReader::kRowsPerRead + 5;
        HistoryChunk chunk = test::someSteps(1, steps);
        for (StepRecord& record : chunk.steps)
            record.learningRate = record.seconds = record.waitSeconds = record.loss;
        HistoryWriter(run).append(chunk, std::nullopt);
        QCOMPARE_LT(QFileInfo(run.historyPath()).size() / steps, 64);
        HistoryReader reader(run.historyPath());
        QVERIFY(reader.read().more);
        const HistoryUpdate rest = reader.read();
        QVERIFY(!rest.more);
        QCOMPARE(rest.chunk.steps.size(), 5U);
    }

    void droppingStepsRestartsReadersAndKeepsTheLog()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter writer(run);
        HistoryChunk chunk = test::someSteps(1, 10);
        chunk.validations = {{.step = 5}, {.step = 10}};
        chunk.events = {{.step = 8, .kind = EventKind::Checkpoint},
                        {.step = 9, .severity = Severity::Warning, .message = Message("Slow disk.")}};
        writer.append(chunk, std::nullopt);
        HistoryReader reader(run.historyPath());
        std::ignore = reader.read();

        writer.dropAfter(10);
        QVERIFY(!reader.read().restart);
        writer.dropAfter(5);
        writer.append(test::someSteps(6, 12), std::nullopt);
        const HistoryUpdate update = reader.read();
        QVERIFY(update.restart);
        QCOMPARE(update.chunk.steps.size(), 12U);
        QCOMPARE(update.chunk.validations.size(), 1U);
        QCOMPARE(update.chunk.events.size(), 1U);
        QCOMPARE(update.chunk.events[0].severity, Severity::Warning);
        QVERIFY(test::readFile(run.logPath()).endsWith("step 9  warning: Slow disk.\n"));
    }

    void aBranchCopiesItsTrainingParentUpToTheStep()
    {
        const test::Scratch scratch;
        const RunFolder parent = scratch.addRun("parent");
        HistoryWriter training(parent);
        HistoryChunk chunk = test::someSteps(1, HistoryReader::kRowsPerRead + 10);
        const qint64 step = HistoryReader::kRowsPerRead + 2;
        chunk.validations = {{.step = step}, {.step = step + 1}};
        training.append(chunk, std::nullopt);

        const RunFolder branch = scratch.addRun("branch");
        HistoryWriter(branch).copyFrom(parent, step);
        HistoryReader reader(branch.historyPath());
        QCOMPARE(reader.lastStep(), step);
        const HistoryChunk copied = reader.read().chunk;
        QCOMPARE(copied.steps.at(3).loss, 0.25);
        QCOMPARE(copied.validations.size(), 1U);
    }

    void aDamagedParentDoesNotBlockABranch()
    {
        const test::Scratch scratch;
        const RunFolder parent = scratch.addRun("parent");
        test::writeFile(parent.historyPath(), QByteArray(9000, 'x'));
        const RunFolder branch = scratch.addRun("branch");
        HistoryWriter(branch).copyFrom(parent, 5);
        STOKER_CONTAINS(test::readFile(branch.logPath()), "history of \"parent\" is missing");
    }

    void aDamagedHistoryIsMovedAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("length");
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("not a database") << 0 << 100 << QByteArray(100, 'x');
        QTest::newRow("cut short by a copy") << 50'000 << 1'000'000 << QByteArray();
        QTest::newRow("a page of zeros") << 12 * 4096 << 4096 << QByteArray(4096, '\0');
    }

    void aDamagedHistoryIsMovedAside()
    {
        QFETCH(const int, from);
        QFETCH(const int, length);
        QFETCH(const QByteArray, replacement);
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter(run).append(test::someSteps(1, 3000), std::nullopt);
        const QByteArray sound = test::readFile(run.historyPath());
        const QByteArray damaged = sound.left(from) + replacement + sound.mid(from + length);
        test::writeFile(run.historyPath(), damaged);
        HistoryReader reader(run.historyPath());
        STOKER_CONTAINS(errorOf([&] { std::ignore = reader.read(); }), "history.sqlite is damaged");

        HistoryWriter(run).append(test::someSteps(3001, 3002), std::nullopt);
        const HistoryChunk read = reader.read().chunk;
        QCOMPARE(read.steps.size(), 2U);
        STOKER_CONTAINS(read.events.at(0).message.text(), "history.sqlite.damaged");
        QCOMPARE(test::readFile(run.historyPath() + ".damaged"), damaged);
    }

    void aNewerHistoryIsRefusedAndLeftUntouched()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter(run).sync();
        test::setDatabaseFormat(run.historyPath(), 2);
        const QByteArray before = test::readFile(run.historyPath());
        QVERIFY_THROWS_EXCEPTION(NewerFormatError, const HistoryWriter writer(run));
        QVERIFY_THROWS_EXCEPTION(NewerFormatError, std::ignore = HistoryReader(run.historyPath()).read());
        QCOMPARE(test::readFile(run.historyPath()), before);
    }

    void aReaderInMidTransactionDoesNotBlockTheWriter()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter writer(run);
        const Database reader(run.historyPath(), Database::Access::ReadOnly, {});
        if (reader.text("PRAGMA journal_mode") != "wal")
            QSKIP("The temporary folder is not on a local disk");
        reader.read([&] {
            QCOMPARE(reader.text("SELECT count(*) FROM steps"), "0");
            writer.append(test::someSteps(1, 2), std::nullopt);
            writer.sync();
        });
        QCOMPARE(reader.text("SELECT count(*) FROM steps"), "2");
    }

    void aFinishedHistoryIsOneFileThatReadingLeavesAlone()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter(run).append(test::someSteps(1, 2), std::nullopt);
        QCOMPARE(HistoryReader(run.historyPath()).lastStep(), 2);
        QCOMPARE(test::namesIn(run.path()).filter("history"), QStringList{"history.sqlite"});
    }

    void isReadableInAReadOnlyFolder_data()
    {
        QTest::addColumn<bool>("killed");
        QTest::newRow("owner was killed") << true;
        QTest::newRow("copied without side files") << false;
    }

    void isReadableInAReadOnlyFolder()
    {
        QFETCH(const bool, killed);
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        test::ChildProcess owner([&] {
            if (!killed)
                HistoryWriter(run).append(test::someSteps(1, 7), std::nullopt);
            HistoryWriter writer(run);
            writer.append(test::someSteps(1, 7), std::nullopt);
            test::ChildProcess::freeze();
        });
        QVERIFY(owner.waitUntilFrozen());
        owner.kill();
        if (!killed) {
            for (const char* side : kDatabaseSideFiles)
                QFile::remove(run.historyPath() + side);
        }
        const test::ReadOnlyTree readOnly(scratch.folder.path());
        QCOMPARE(HistoryReader(run.historyPath()).read().chunk.steps.size(), 7U);
    }

    void systemSamplesAreKeptAtALowRate()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryWriter writer(run);
        for (qint64 step = 1; step <= 20; ++step)
            writer.append({}, RunStatus{.step = step, .system = {.cpuPercent = {.value = 50}}});
        const Database reader(run.historyPath(), Database::Access::ReadOnly, {});
        QCOMPARE(reader.text("SELECT cpu_percent FROM system_samples WHERE step = 1"), "50");
        QCOMPARE_LT(reader.text("SELECT count(*) FROM system_samples").toInt(), 20);
    }

    void blocksHoldWhatTheRowsDo()
    {
        const test::Scratch scratch;
        const RunFolder run = scratch.addRun("run");
        HistoryChunk chunk;
        for (qint64 step = 1; step <= 4 * kStepsPerBlock; step += step == 5000 ? 100 : 1) {
            const auto value = static_cast<double>(step);
            chunk.steps.push_back(
                {step, step == 77 ? test::kNan : value, {{"a", -value}, {"b", 2}}, 0, 0.5, 0, step % 1000 == 0});
        }
        const auto plotted = [&] {
            const HistoryUpdate update = HistoryReader(run.historyPath(), StepDetail::Plotted).read();
            QList<qint64> steps;
            for (const StepBlock& block : update.blocks) {
                for (qint64 step = block.firstStep; step <= block.lastStep(); ++step) {
                    const float loss = block.losses[step - block.firstStep];
                    const bool isRight = (step == 77 ? std::isnan(loss) : loss == static_cast<float>(step))
                                         && block.terms.at("a")[step - block.firstStep] == static_cast<float>(-step)
                                         && (std::ranges::count(block.skippedSteps, step) == 1) == (step % 1000 == 0);
                    steps << (isRight ? step : -1);
                }
            }
            for (const StepRecord& record : update.chunk.steps)
                steps << record.step;
            return std::pair(steps, update.blocks.size());
        };
        QList<qint64> all;
        for (const StepRecord& record : chunk.steps)
            all << record.step;

        HistoryWriter writer(run);
        writer.append(chunk, std::nullopt);
        QVERIFY(plotted() == std::pair(all, std::size_t{4}));
        writer.dropAfter(4500);
        QVERIFY(plotted() == std::pair(all.first(4500), std::size_t{1}));
        Database(run.historyPath(), Database::Access::ReadWrite, {}).run("UPDATE step_blocks SET columns = x'00'");
        QVERIFY(plotted() == std::pair(all.first(4500), std::size_t{0}));
    }
};

STOKER_TEST(TestHistory)
#include "TestHistory.moc"
