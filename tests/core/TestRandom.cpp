#include "core/Random.h"
#include "support/TestSupport.h"

#include <array>
#include <set>

using namespace stoker;

class TestRandom : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Stored runs resume by these numbers, so they may never change.
    void keepsItsValues()
    {
        QCOMPARE(Random(0, RandomStream{}, 0).bits(), 0x6627e8d5e169c58dULL); // Philox4x32-10's published vector.
        QCOMPARE(stableHash(""), 0x2d06800538d394c2ULL);                      // XXH3's.
    }

    void seedStreamIndexAndDrawAllMatter()
    {
        std::set<quint64> seen;
        for (const quint64 seed : {0ULL, 1ULL, 1ULL << 40}) {
            for (const RandomStream stream : {RandomStream::Order, RandomStream::Sample}) {
                for (const quint64 index : {0ULL, 1ULL, 1ULL << 40}) {
                    Random random(seed, stream, index);
                    seen.insert({random.bits(), random.bits()});
                }
            }
        }
        QCOMPARE(seen.size(), 36U);
    }

    void drawsEvenly()
    {
        Random random(1, RandomStream::Sample, 0);
        std::array<int, 3> counts{};
        for (int draw = 0; draw < 30'000; ++draw)
            ++counts.at(random.below(3));
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 300);
    }
};

STOKER_TEST(TestRandom)
#include "TestRandom.moc"
