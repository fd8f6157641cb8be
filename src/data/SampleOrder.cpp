#include "data/SampleOrder.h"

#include "core/Random.h"

#include <bit>
#include <utility>

namespace stoker::data {

qint64 itemOfSample(quint64 seed, qint64 items, qint64 sample)
{
    // A Feistel network permutes the numbers of twice `halfBits` bits. Following it until it lands among the items
    // ("cycle walking") permutes those.
    constexpr quint64 kRounds = 8;
    const auto count = static_cast<quint64>(items);
    const auto halfBits = static_cast<int>(std::bit_width(count) + 1) / 2;
    const quint64 mask = (quint64{1} << halfBits) - 1;
    const quint64 passKey = Random(seed, RandomStream::Order, sample / items).bits();

    quint64 number = sample % items;
    do {
        quint64 high = number >> halfBits;
        quint64 low = number & mask;
        for (quint64 round = 0; round < kRounds; ++round)
            high = std::exchange(low, high ^ (Random(passKey, RandomStream::Order, round << 32 | low).bits() & mask));
        number = high << halfBits | low;
    } while (number >= count);
    return static_cast<qint64>(number);
}

} // namespace stoker::data
