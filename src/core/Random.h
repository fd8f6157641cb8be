#pragma once

#include <QByteArrayView>

#include <array>

namespace stoker {

/// What numbers are drawn for. Each purpose has its own sequence; the values are part of what a seed means.
enum class RandomStream : quint32 {
    Order = 1,
    Sample = 2,
    Substitute = 3,
    Weights = 4,
    Step = 5,
    SampleData = 6,
    Scoring = 7
};

/// Counter-based random numbers (Philox): a pure function of the seed, the stream and the index, on any machine.
class Random {
public:
    Random(quint64 seed, RandomStream stream, quint64 index);

    [[nodiscard]] quint64 bits();
    /// A whole number from 0 to `count` - 1.
    [[nodiscard]] qint64 below(qint64 count);
    /// A number from `low` up to, but not including, `high`.
    [[nodiscard]] double uniform(double low = 0, double high = 1);
    [[nodiscard]] double normal(double mean, double deviation);
    [[nodiscard]] bool chance(double probability) { return uniform() < probability; }

private:
    std::array<quint32, 2> m_key;
    std::array<quint32, 4> m_counter;
};

/// A hash that never changes between versions or machines (XXH3).
[[nodiscard]] quint64 stableHash(QByteArrayView bytes);

} // namespace stoker
