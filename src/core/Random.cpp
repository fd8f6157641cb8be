#include "core/Random.h"

#include <Random123/philox.h>

#include <xxhash.h>

#include <cmath>
#include <numbers>

namespace stoker {

Random::Random(quint64 seed, RandomStream stream, quint64 index)
    : m_key{static_cast<quint32>(seed), static_cast<quint32>(seed >> 32)}
    , m_counter{0, static_cast<quint32>(stream), static_cast<quint32>(index), static_cast<quint32>(index >> 32)}
{}

quint64 Random::bits()
{
    const r123::Philox4x32::ctr_type counter{{m_counter[0]++, m_counter[1], m_counter[2], m_counter[3]}};
    const auto words = r123::Philox4x32()(counter, {{m_key[0], m_key[1]}});
    return quint64{words[0]} << 32 | words[1];
}

qint64 Random::below(qint64 count)
{
    // The remainder's bias is count / 2^64, far below anything that training could notice.
    return static_cast<qint64>(bits() % static_cast<quint64>(count));
}

double Random::uniform(double low, double high)
{
    return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
}

double Random::normal(double mean, double deviation)
{
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return mean + deviation * radius * std::cos(uniform(0, 2 * std::numbers::pi));
}

quint64 stableHash(QByteArrayView bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace stoker
