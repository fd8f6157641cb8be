#include "data/SampleOrder.h"

#include "core/Random.h"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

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

qint64 stretchWithin(qint64 items, qint64 most)
{
    const qint64 stretches = (items + most - 1) / most;
    return (items + stretches - 1) / stretches;
}

qint64 itemOfSampleByLength(quint64 seed, std::span<const qint64> lengths, qint64 stretch, qint64 sample)
{
    // Without it, a small set would make the same batches in every pass.
    constexpr double kBlur = 0.05;
    const qint64 items = std::ssize(lengths);
    const qint64 pass = sample / items;
    const qint64 size = stretchWithin(items, stretch);
    const qint64 stretches = (items + size - 1) / size;
    const qint64 number = sample % items / size;
    const qint64 first = pass * items + number * size;
    const double direction = (pass * stretches + number) % 2 == 0 ? -1 : 1;

    Random random(seed, RandomStream::Order, ~static_cast<quint64>(first));
    std::vector<std::pair<double, qint64>> ranked;
    for (qint64 place = first; place < std::min(first + size, (pass + 1) * items); ++place) {
        const qint64 item = itemOfSample(seed, items, place);
        ranked.emplace_back(direction * static_cast<double>(lengths[item]) * random.uniform(1 - kBlur, 1 + kBlur),
                            item);
    }
    std::ranges::nth_element(ranked, ranked.begin() + (sample - first));
    return ranked[sample - first].second;
}

} // namespace stoker::data
