#include "monitor/Judgement.h"
#include "support/TestSupport.h"

using namespace stoker;
using namespace stoker::monitor;

namespace {

/// Ten seconds of a GPU that could make 100 steps a second, and does.
Evidence healthyGpu()
{
    return {.run = {.onGpu = true,
                    .threads = 8,
                    .usualThreads = 8,
                    .batch = 16,
                    .samplesPerStep = 16,
                    .usualSteps = 360'000,
                    .saveEveryMinutes = 5,
                    .validateEvery = 1000},
            .timings = {.steps = 980,
                        .transfer = 0.2,
                        .compute = 9.8,
                        .work = {.augmentSeconds = 0.5, .cpuSeconds = 0.5, .samples = 15'680}},
            .loader = {.workers = 8, .cache = {.items = 800, .setItems = 800, .setBytes = 6'200'000'000}},
            .system = {.cores = 8, .gpuPercent = {98}},
            .host = {.cpus = 8, .idleCores = 6},
            .ceiling = 100};
}

/// It waits for six of the ten seconds.
void starve(Evidence& evidence, const LoaderWork& work)
{
    evidence.timings = {.steps = 400, .waiting = 6, .compute = 4, .work = work};
    evidence.system.gpuPercent.value = 40;
}

void moveToCpu(Evidence& evidence)
{
    evidence.run.onGpu = false;
    evidence.system.gpuPercent = {};
    evidence.timings.transfer = 0;
    evidence.host.idleCores = 0;
}

/// Two cards, of which each takes 10 ms for its half of a batch where one would take 19 for all of it.
void addSecondCard(Evidence& evidence)
{
    evidence.members = {{"a", 0, {}, 0.01}, {"b", 1, {}, 0.01}};
    evidence.soloRate = 16 / 0.019;
}

constexpr LoaderWork kDecoding{
    .readSeconds = 2, .decodeSeconds = 64, .cpuSeconds = 64, .samples = 6400, .misses = 6400};
constexpr LoaderWork kReading{
    .readSeconds = 64, .decodeSeconds = 2, .readBytes = 120e6, .samples = 6400, .misses = 6400};

using Trouble = std::function<void(Evidence&)>;

} // namespace

class TestJudgement : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysSoWhenNothingIsWrong()
    {
        const Verdict verdict = judge(healthyGpu());
        QVERIFY(verdict.isHealthy && !verdict.fix);
        QCOMPARE(verdict.headline.text(), "Nothing is wrong: 98% of the time goes to training on the GPU.");
        STOKER_CONTAINS(verdict.comparison.text(), "98% of this device's ceiling, 100.");
        STOKER_CONTAINS(verdict.comparison.text(), "steps take 1 h 1 min");
    }

    void aFirstStepPromisesARateOnlyByTheCeiling()
    {
        Evidence evidence = healthyGpu();
        starve(evidence, kReading);
        evidence.timings.isProvisional = true;
        QCOMPARE(judge(evidence).expectedRate, evidence.ceiling);
        evidence.ceiling.reset();
        const Verdict verdict = judge(evidence);
        QCOMPARE(verdict.bottleneck, Bottleneck::Disk);
        QVERIFY(!verdict.expectedRate && !verdict.advice.text().contains("batches/s"));
    }

    void aLoaderOnTheSameCoresPromisesTheCeilingOrNothing()
    {
        Evidence evidence = healthyGpu();
        moveToCpu(evidence);
        evidence.run.threads = evidence.loader.workers = 2;
        evidence.system.cores = 2;
        evidence.timings = {.steps = 2,
                            .waiting = 12.7,
                            .compute = 0.74,
                            .work = {.decodeSeconds = 26.8, .cpuSeconds = 26.4, .samples = 256, .misses = 256}};
        evidence.ceiling = 9.19;
        QCOMPARE(qRound(100 * judge(evidence).expectedRate.value()), 919);
        evidence.ceiling.reset();
        QVERIFY(!judge(evidence).expectedRate);
    }

    void savingLessAlsoSparesTheStepsThatASaveSlows()
    {
        Evidence evidence = healthyGpu();
        moveToCpu(evidence);
        evidence.run.saveEverySteps = 1;
        evidence.timings = {.steps = 600, .compute = 8.7, .saving = 1.3};
        const Verdict verdict = judge(evidence);
        QCOMPARE(verdict.headline.text(), "Saving checkpoints takes 40% of the time.");
        QCOMPARE(verdict.fix.value().changes.at(0).text, "20");
        QCOMPARE(qRound(verdict.expectedRate.value()), 97);

        evidence.run.saveEverySteps = 10'000; // Slow steps between saves so far apart have another cause.
        evidence.run.validateEvery = 0;
        QVERIFY(judge(evidence).isHealthy);
    }

    void otherThreadsOrKernelsPromiseWhatTheirTrialGave_data()
    {
        QTest::addColumn<Trouble>("trouble");
        QTest::newRow("a busy neighbour") << Trouble([](Evidence& run) { run.host = {.cpus = 8, .otherCores = 3}; });
        QTest::newRow("plain operators") << Trouble([](Evidence& run) { run.run.couldFuse = true; });
        QTest::newRow("too few threads") << Trouble([](Evidence& run) {
            run.run.threads = 2;
            run.host.idleCores = 5.9;
        });
    }

    void otherThreadsOrKernelsPromiseWhatTheirTrialGave()
    {
        QFETCH(const Trouble, trouble);
        Evidence evidence = healthyGpu();
        moveToCpu(evidence);
        evidence.timings = {.steps = 900, .compute = 9, .validation = 0.5};
        trouble(evidence);
        const Assignment change = changeToTry(judge(evidence)).value();
        QVERIFY(!judge(evidence).expectedRate);
        evidence.tried = {{"another.setting", change.text}, 200};
        QVERIFY(!judge(evidence).expectedRate);
        evidence.tried = {change, 200};
        STOKER_CONTAINS(judge(evidence).advice.text(), "for about 180 batches/s");
        evidence.tried->isInVain = true;
        QVERIFY(!judge(evidence).fix);
    }

    void aTriedNumberOfThreadsStandsWhileTheLoadWavers()
    {
        Evidence evidence = healthyGpu();
        moveToCpu(evidence);
        evidence.run.threads = 2;
        evidence.host.idleCores = 5.1;
        QCOMPARE(changeToTry(judge(evidence)).value().text, "7");
        evidence.tried = {{"train.threads", "8"}, 300};
        STOKER_CONTAINS(judge(evidence).advice.text(), "to 8, unless they are to stay free, for about 300 batches/s");
    }

    void givesTheSpeedUpOfSeveralDevices()
    {
        Evidence evidence = healthyGpu();
        addSecondCard(evidence);
        evidence.members[1].computeSeconds = 0.02; // Of earlier steps: nobody waits for it now.
        const Verdict verdict = judge(evidence);
        QVERIFY(verdict.isHealthy);
        STOKER_CONTAINS(verdict.comparison.text(), "2 devices: ×1.86 over one (1,568 against 842 samples/s).");
    }

    void namesTheTrouble_data()
    {
        QTest::addColumn<Trouble>("trouble");
        QTest::addColumn<QString>("bottleneck");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("fix");
        const auto row = [](const char* name, const char* bottleneck, const char* words, const char* fix,
                            const Trouble& trouble) { QTest::newRow(name) << trouble << bottleneck << words << fix; };
        row("cache off", "decode",
            "waits for data 60% of the time: decoding takes 10 ms a file. The cache is off. Turn it on (6.2 GB), for "
            "about 100 batches/s (1,600 samples/s). A faster card would not help.",
            "data.cache=auto", [](Evidence& run) {
                starve(run, kDecoding);
                run.loader.cache.isOn = false;
            });
        row("a slow card", "straggler", "wait for GPU 1 on b, which takes 20 ms a step against their 10. Look for", "",
            [](Evidence& run) {
                addSecondCard(run);
                run.members[1].computeSeconds = 0.02;
                run.timings.exchange = 9.8;
            });
        row("another machine's disk", "straggler", "It waits for data", "", [](Evidence& run) {
            addSecondCard(run);
            run.members[1].waitSeconds = 0.01;
            run.timings.exchange = 9.8;
        });
        row("an uneven batch", "straggler", "cannot be shared evenly", "train.batch=4", [](Evidence& run) {
            addSecondCard(run);
            run.run.batch = 3;
            run.members[1].computeSeconds = 0.02;
            run.timings.exchange = 9.8;
        });
        row("a slow link", "communication", "takes 50% of the time", "", [](Evidence& run) {
            addSecondCard(run);
            run.timings.exchange = 10;
        });
        row("too little for two", "compute", "2 devices give only 1.1 times the speed of one: each gets just 8", "",
            [](Evidence& run) {
                addSecondCard(run);
                run.soloRate = 1400;
            });
        row("first pass", "decode", "still filling: 25% of 6.2 GB", "", [](Evidence& run) {
            starve(run, kDecoding);
            run.timings.work.newlyCached = 6400;
            run.loader.cache.items = 200;
        });
        row("memory only", "decode", "does not fit in memory", "data.cache=auto", [](Evidence& run) {
            starve(run, kDecoding);
            run.run.hasDiskCache = false;
        });
        row("a tight limit on disk", "decode", "Full. Raise data.cache_disk_gb", "data.cache_disk_gb=7",
            [](Evidence& run) {
                starve(run, kDecoding);
                run.run.hasFixedDiskLimit = run.loader.cache.isDiskFull = true;
                run.loader.cache.diskRefusal = Message("Full.");
            });
        row("slow disk", "disk", "the disk gives only 12.0 MB/s. Move the data to an SSD", "",
            [](Evidence& run) { starve(run, kReading); });
        row("a Windows drive", "disk", "/mnt/c", "", [](Evidence& run) {
            starve(run, kReading);
            run.run.storage = StorageKind::WindowsDrive;
        });
        row("slow tiles", "disk", "data.cache_folder", "", [](Evidence& run) {
            starve(run, {.readSeconds = 60, .samples = 6400});
            run.loader.cache.diskBytes = 1;
        });
        row("augmentation", "augment", "augmenting takes 10 ms a sample", "",
            [](Evidence& run) { starve(run, {.augmentSeconds = 64, .samples = 6400}); });
        row("too few workers", "augment", "fixed at 4. Let the loader tune it, for about 80 batches/s",
            "data.workers=0", [](Evidence& run) {
                starve(run, {.augmentSeconds = 40, .samples = 6400});
                run.run.hasFixedWorkers = true;
                run.loader.workers = 4;
            });
        row("the loader takes the step's cores", "decode", "loses 51% of its time to data", "data.cache=auto",
            [](Evidence& run) {
                moveToCpu(run);
                run.timings = {.steps = 490,
                               .compute = 10,
                               .work = {.decodeSeconds = 30, .cpuSeconds = 24, .samples = 1, .misses = 1}};
                run.loader.cache.isOn = false;
            });
        row("writing tiles", "disk", "writing the cache takes 10 ms a file", "", [](Evidence& run) {
            starve(run, {.readSeconds = 66, .samples = 6400, .misses = 6400, .newlyCached = 6400, .storeSeconds = 64});
        });
        row("a small neighbour beside a slow disk", "disk", "the disk gives only", "", [](Evidence& run) {
            starve(run, kReading);
            run.gpu.otherPercent = 16;
        });
        row("cutting on the device", "transfer", "60% of the time", "", [](Evidence& run) {
            starve(run, {});
            run.loader.cache.deviceBytes = 1;
        });
        row("many small losses", "validation", "take 14% of the time", "validation.every_steps=5000",
            [](Evidence& run) {
                run.timings = {.steps = 640, .transfer = 1, .compute = 6.4, .saving = 1.2, .validation = 1.4};
            });
        row("too few threads", "compute", "only 2 of 8 cores", "train.threads=8", [](Evidence& run) {
            moveToCpu(run);
            run.run.threads = 2;
            run.host.idleCores = 5.9;
        });
        row("plain operators", "compute", "plain operators", "train.kernels=fused", [](Evidence& run) {
            moveToCpu(run);
            run.run.couldFuse = true;
        });
        row("copying", "transfer", "takes 30% of the time", "",
            [](Evidence& run) { run.timings = {.steps = 700, .transfer = 3, .compute = 7}; });
        row("no graph", "launch", "up to 75% of the time", "train.cuda_graph=true", [](Evidence& run) {
            run.timings = {.steps = 980, .compute = 10, .launch = 9.9};
            run.system.gpuPercent.value = 25;
            run.run.couldUseGraph = true;
        });
        row("launching, with no NVML", "launch", "A larger batch", "", [](Evidence& run) {
            run.timings = {.steps = 980, .compute = 10, .launch = 9.9};
            run.system.gpuPercent = {};
        });
        row("constant saving", "saving", "takes 50% of the time", "checkpoint.every_steps=500", [](Evidence& run) {
            run.timings.saving = 10;
            run.run.saveEverySteps = 10;
        });
        row("constant validation", "validation", "take 20% of the time", "validation.every_steps=10000",
            [](Evidence& run) { run.timings.validation = 2.5; });
        row("constant validation in a short run", "validation", "take 20% of the time", "validation.every_steps=3000",
            [](Evidence& run) {
                run.timings.validation = 2.5;
                run.run.steps = 3000;
            });
        row("validation that steers", "validation", "validation.max_samples", "", [](Evidence& run) {
            run.timings.validation = 2.5;
            run.run.scoresSteer = true;
        });
        row("a busy neighbour", "contention", "take 3 of the 8 cores, most of all ffmpeg (process 7)",
            "train.threads=5", [](Evidence& run) {
                moveToCpu(run);
                run.host = {.cpus = 8, .otherCores = 3, .busiestOther = Message("ffmpeg (process 7)")};
            });
        row("a neighbour beside a greater loss", "decode", "The cache is off", "data.cache=auto", [](Evidence& run) {
            moveToCpu(run);
            starve(run, kDecoding);
            run.loader.cache.isOn = false;
            run.host = {.cpus = 8, .otherCores = 3};
        });
        row("a neighbour on the GPU", "contention", "take 45% of the GPU", "",
            [](Evidence& run) { run.gpu.otherPercent = 45; });
        row("swapping", "memory", "2.0 GB of this run is swapped out", "data.cache_memory_gb=3", [](Evidence& run) {
            run.host.swappedBytes = 2'000'000'000;
            run.host.swapBytesPerSecond = 5e6;
            run.loader.cache.memoryBytes = 6'000'000'000;
        });
        row("a spill under WSL", "memory", "spills", "train.batch=8", [](Evidence& run) {
            run.run.isUnderWsl = true;
            run.system.gpuMemoryUsed = 990;
            run.system.gpuMemoryTotal = 1000;
        });
        row("heat", "compute", "too hot, and runs at 60%", "", [](Evidence& run) {
            run.gpu = {0, Throttle::Heat, 0.6};
        });
        row("on battery", "compute", "power limit", "", [](Evidence& run) { run.gpu = {0, Throttle::Power, 0.4}; });
        row("a hot processor", "compute", "slowed down 40% of the time", "", [](Evidence& run) {
            moveToCpu(run);
            run.host.throttledShare = 0.4;
        });
        row("an unused GPU", "compute", "trains on the CPU. Old driver.", "", [](Evidence& run) {
            moveToCpu(run);
            run.run.whyGpuIsIdle = Message("Old driver.");
        });
        row("slow for no visible reason", "compute", "2 times as long", "",
            [](Evidence& run) { run.timings.steps = 490; });
    }

    void namesTheTrouble()
    {
        QFETCH(const Trouble, trouble);
        QFETCH(const QString, words);
        Evidence evidence = healthyGpu();
        trouble(evidence);
        const Verdict verdict = judge(evidence);
        QVERIFY(!verdict.isHealthy);
        QTEST(toKey(verdict.bottleneck), "bottleneck");
        STOKER_CONTAINS(verdict.headline.text() + u' ' + verdict.advice.text(), words);
        QTEST(verdict.fix ? verdict.fix->changes.at(0).key + u'=' + verdict.fix->changes[0].text : QString(""), "fix");
        QCOMPARE(verdict.split.total(), evidence.timings.total());
    }

    void raisesNoFalseAlarm_data()
    {
        QTest::addColumn<Trouble>("harmless");
        QTest::newRow("a busy card at its power limit") << Trouble([](Evidence& run) {
            run.gpu = {0, Throttle::Power, 0.85};
        });
        QTest::newRow("a desktop on the same card") << Trouble([](Evidence& run) { run.gpu.otherPercent = 4; });
        QTest::newRow("busy cores that the GPU does not need") << Trouble([](Evidence& run) {
            run.host = {8, 6.5, 0};
        });
        QTest::newRow("a full card under Linux")
            << Trouble([](Evidence& run) { run.system.gpuMemoryUsed = run.system.gpuMemoryTotal = 1000; });
        QTest::newRow("a long launch that keeps the card busy")
            << Trouble([](Evidence& run) { run.timings.launch = 9; });
        QTest::newRow("others beside a container's quota") << Trouble([](Evidence& run) {
            moveToCpu(run);
            run.host = {64, 40, 16};
        });
    }

    void raisesNoFalseAlarm()
    {
        QFETCH(const Trouble, harmless);
        Evidence evidence = healthyGpu();
        harmless(evidence);
        QVERIFY2(judge(evidence).isHealthy, qPrintable(judge(evidence).headline.text()));
    }
};

STOKER_TEST(TestJudgement)

#include "TestJudgement.moc"
