#include "data/SampleMaker.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "data/Retries.h"
#include "data/SampleOrder.h"

namespace stoker::data {

SampleMaker::SampleMaker(const Dataset& dataset, quint64 seed, qint64 cacheBytes, FindingListener onFinding)
    : m_dataset(dataset)
    , m_seed(seed)
    , m_cacheEnabled(cacheBytes > 0)
    , m_onFinding(std::move(onFinding))
    , m_cache(cacheBytes)
{}

Tensors SampleMaker::make(qint64 sample)
{
    std::optional<Tensors> item = usableItem(m_dataset.itemOf(m_seed, sample));
    for (qint64 attempt = 0; !item && attempt < m_dataset.size(); ++attempt) {
        const quint64 substitutes = Random(m_seed, RandomStream::Substitute, sample).bits();
        item = usableItem(itemOfSample(substitutes, m_dataset.size(), attempt));
    }
    if (!item) {
        const std::scoped_lock lock(m_mutex);
        throw Error(Message("None of the training files can be used. %1", m_firstFault));
    }

    const Stopwatch augmenting;
    Random random(m_seed, RandomStream::Sample, sample);
    Tensors result = m_dataset.augment(*item, random);
    m_augmentSeconds += augmenting.seconds();
    return result;
}

LoaderStatus SampleMaker::status() const
{
    return {.cacheEnabled = m_cacheEnabled,
            .cachedBytes = m_cache.bytes(),
            .readSeconds = m_readSeconds,
            .decodeSeconds = m_decodeSeconds,
            .augmentSeconds = m_augmentSeconds};
}

std::optional<Tensors> SampleMaker::usableItem(qint64 item)
{
    if (const std::scoped_lock lock(m_mutex); m_unusable.contains(item))
        return std::nullopt;
    try {
        return m_cache.get(item, [&] { return readAndDecode(item); });
    } catch (const StorageError&) {
        throw;
    } catch (const Error& error) {
        std::unique_lock lock(m_mutex);
        if (m_unusable.empty())
            m_firstFault = error.message();
        const bool isNew = m_unusable.insert(item).second;
        lock.unlock();
        if (isNew) {
            m_onFinding({Severity::Warning, Message("%1 Other samples take its place.", error.message()),
                         m_dataset.files(item).value(0)});
        }
        return std::nullopt;
    }
}

Tensors SampleMaker::readAndDecode(qint64 item)
{
    const Stopwatch reading;
    const std::vector<QByteArray> contents = withRetries([&] { return m_dataset.read(item); });
    m_readSeconds += reading.seconds();

    const Stopwatch decoding;
    Tensors decoded = m_dataset.decode(item, contents);
    m_decodeSeconds += decoding.seconds();
    return decoded;
}

} // namespace stoker::data
