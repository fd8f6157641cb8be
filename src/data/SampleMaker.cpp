#include "data/SampleMaker.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "data/SampleOrder.h"

namespace stoker::data {

SampleMaker::SampleMaker(std::shared_ptr<const Dataset> dataset, quint64 seed, qint64 cacheBytes)
    : m_dataset(std::move(dataset))
    , m_seed(seed)
    , m_cacheEnabled(cacheBytes > 0)
    , m_cache(cacheBytes)
{}

Tensors SampleMaker::make(qint64 sample)
{
    std::optional<Tensors> decoded;
    while (!decoded) {
        const qint64 item = itemOf(sample);
        try {
            decoded = m_cache.get(item, [&] { return readAndDecode(item); });
        } catch (const StorageError&) {
            throw;
        } catch (const Error& error) {
            const std::scoped_lock lock(m_mutex);
            if (m_unusable.empty())
                m_firstFault = error.message();
            if (m_unusable.insert(item).second) {
                m_findings.push_back({Severity::Warning, Message("%1 Other samples take its place.", error.message()),
                                      m_dataset->files(item).value(0)});
            }
        }
    }
    const Stopwatch augmenting;
    Random random(m_seed, RandomStream::Sample, sample);
    Tensors result = m_dataset->augment(*decoded, random);
    m_augmentSeconds += augmenting.seconds();
    return result;
}

qint64 SampleMaker::itemOf(qint64 sample)
{
    qint64 item = m_dataset->itemOf(m_seed, sample);
    const std::scoped_lock lock(m_mutex);
    if (std::ssize(m_unusable) == m_dataset->size())
        throw Error(Message("None of the training files can be used. %1", m_firstFault), fields::kData);
    for (qint64 attempt = 0; m_unusable.contains(item); ++attempt)
        item = itemOfSample(Random(m_seed, RandomStream::Substitute, sample).bits(), m_dataset->size(), attempt);
    return item;
}

Findings SampleMaker::takeFindings()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_findings, {});
}

LoaderStatus SampleMaker::status() const
{
    return {.cacheEnabled = m_cacheEnabled,
            .cachedBytes = m_cache.bytes(),
            .readSeconds = m_readSeconds,
            .decodeSeconds = m_decodeSeconds,
            .augmentSeconds = m_augmentSeconds};
}

Tensors SampleMaker::readAndDecode(qint64 item)
{
    const Stopwatch reading;
    const std::vector<QByteArray> contents = m_dataset->read(item);
    m_readSeconds += reading.seconds();
    const Stopwatch decoding;
    Tensors decoded = m_dataset->decode(item, contents);
    m_decodeSeconds += decoding.seconds();
    return decoded;
}

} // namespace stoker::data
