#include "data/CpuShare.h"
#include "support/TestSupport.h"

#include <future>

using namespace stoker;

class TestCpuShare : public QObject {
    Q_OBJECT

private:
    /// Of a new thread, after each of the divisions.
    static QList<int> cpusAfter(int number, const QList<int>& divisions)
    {
        return std::async(std::launch::async,
                          [&] {
                              data::CpuShare share(number);
                              for (const int shares : divisions)
                                  share.divideInto(shares);
                              cpu_set_t mask{};
                              ::sched_getaffinity(0, sizeof mask, &mask);
                              QList<int> cpus;
                              for (int cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
                                  if (CPU_ISSET(cpu, &mask))
                                      cpus << cpu;
                              }
                              return cpus;
                          })
            .get();
    }

private Q_SLOTS:
    void sharesAreDisjointAndGivenBack()
    {
        const QList<int> all = cpusAfter(0, {});
        if (all.size() < 2)
            QSKIP("There is only one processor.");
        QList<int> both = cpusAfter(0, {2}) + cpusAfter(1, {3, 2});
        std::ranges::sort(both);
        QCOMPARE(both, all);
        QCOMPARE(cpusAfter(1, {2, 3, 1}), all);
    }

    void moreThreadsThanProcessorsEachGetOne()
    {
        const QList<int> all = cpusAfter(0, {});
        const auto count = static_cast<int>(all.size());
        QCOMPARE(cpusAfter(2 * count - 1, {2 * count}), QList{all.last()});
    }
};

STOKER_TEST(TestCpuShare)

#include "TestCpuShare.moc"
