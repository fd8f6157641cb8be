#include "monitor/Machine.h"
#include "support/TestSupport.h"

using namespace stoker;
using namespace stoker::monitor;

class TestMachine : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        put("proc/cpuinfo", "processor\t: 0\nmodel name\t: Ryzen  7 5800X\n");
        put("proc/meminfo", "MemTotal:       16000 kB\nMemFree: 1 kB\nMemAvailable:    9000 kB\n");
        // Four cores of two threads each.
        for (int cpu = 0; cpu < 8; ++cpu) {
            put(QString("sys/devices/system/cpu/cpu%1/topology/thread_siblings_list").arg(cpu),
                QByteArray::number(cpu % 4) + ',' + QByteArray::number(cpu % 4 + 4) + '\n');
        }
    }

    void dividesWholeCores()
    {
        const std::vector all{0, 1, 2, 3, 4, 5, 6, 7};
        QCOMPARE(shareOfCpus(m_root->path(), all, 1, 2), (std::vector{2, 6, 3, 7}));
        QCOMPARE(shareOfCpus(m_root->path(), all, 0, 3), (std::vector{0, 4}));
        QCOMPARE(shareOfCpus(m_root->path(), {0, 4}, 1, 2), (std::vector{0, 4}));
    }

    void countsPhysicalCores()
    {
        const Machine machine = probe();
        QCOMPARE(machine.processor, "Ryzen 7 5800X");
        QCOMPARE(machine.cores, 8.0);
        QCOMPARE(machine.computeThreads, 4);
        QCOMPARE(machine.memoryLimit, 16'384'000);
        QCOMPARE(machine.memoryAvailable, 9'216'000);
    }

    void countsOnlyAllowedProcessors()
    {
        const Machine machine = probeMachine(m_root->path(), {0, 1, 4});
        QCOMPARE(machine.cores, 3.0);
        QCOMPARE(machine.computeThreads, 2);
    }

    void takesTheTightestVersion2LimitOfAnyAncestor()
    {
        put("proc/self/cgroup", "0::/job/step\n");
        put("proc/self/mountinfo", "30 23 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw\n");
        put("sys/fs/cgroup/job/cpu.max", "250000 100000\n");
        put("sys/fs/cgroup/job/memory.max", "4000000\n");
        put("sys/fs/cgroup/job/memory.current", "3000000\n");
        put("sys/fs/cgroup/job/memory.stat", "anon 1000000\ninactive_file 1500000\nactive_file 500000\n");
        put("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
        put("sys/fs/cgroup/job/step/memory.max", "max\n");
        const Machine machine = probe();
        QCOMPARE(machine.cores, 2.5);
        QCOMPARE(machine.computeThreads, 2);
        QCOMPARE(machine.memoryLimit, 4'000'000);
        QCOMPARE(machine.memoryAvailable, 3'000'000);
    }

    void readsVersion1LimitsInAContainer()
    {
        put("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/docker/abc\n3:memory:/docker/abc\n");
        put("proc/self/mountinfo", "1 0 0:1 /docker/abc /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct\n"
                                   "2 0 0:2 /docker/abc /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n");
        put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
        put("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
        put("sys/fs/cgroup/memory/memory.limit_in_bytes", "2000000\n");
        put("sys/fs/cgroup/memory/memory.usage_in_bytes", "900000\n");
        put("sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 400000\n");
        const Machine machine = probe();
        QCOMPARE(machine.cores, 0.5);
        QCOMPARE(machine.computeThreads, 1);
        QCOMPARE(machine.memoryLimit, 2'000'000);
        QCOMPARE(machine.memoryAvailable, 1'500'000);
    }

    void version1WithoutLimitsChangesNothing()
    {
        put("proc/self/cgroup", "4:cpu,memory:/\n");
        put("proc/self/mountinfo", "1 0 0:1 / /sys/fs/cgroup/all rw - cgroup cgroup rw,cpu,memory\n");
        put("sys/fs/cgroup/all/cpu.cfs_quota_us", "-1\n");
        put("sys/fs/cgroup/all/cpu.cfs_period_us", "100000\n");
        put("sys/fs/cgroup/all/memory.limit_in_bytes", "9223372036854771712\n");
        QCOMPARE(probe().cores, 8.0);
        QCOMPARE(probe().memoryLimit, 16'384'000);
    }

    void thisMachineIsPlausible()
    {
        const Machine machine = probeMachine();
        QVERIFY(machine.cores > 0 && machine.cores <= std::thread::hardware_concurrency());
        QVERIFY(machine.memoryAvailable > 0 && machine.memoryAvailable <= machine.memoryLimit);
    }

private:
    void put(const QString& path, const QByteArray& content) const { test::writeFile(m_root->filePath(path), content); }
    [[nodiscard]] Machine probe() const { return probeMachine(m_root->path(), {0, 1, 2, 3, 4, 5, 6, 7}); }

    std::unique_ptr<QTemporaryDir> m_root;
};

STOKER_TEST(TestMachine)
#include "TestMachine.moc"
