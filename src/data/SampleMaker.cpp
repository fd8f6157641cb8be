#include "data/SampleMaker.h"

#include "core/Error.h"
#include "core/Stopwatch.h"

#include <QScopeGuard>

namespace stoker::data {

SampleMaker::SampleMaker(std::shared_ptr<const Dataset> dataset, quint64 seed, const CacheOptions& options)
    : m_dataset(std::move(dataset))
    , m_seed(seed)
    , m_memory(options.memoryBytes.value_or(0))
    , m_disk(options.folder.isEmpty() ? nullptr
                                      : std::make_unique<DiskCache>(*m_dataset, options.folder, options.diskBytes))
    , m_isOnlyCut(m_dataset->isOnlyCut())
    , m_isCacheOn(options.memoryBytes || m_disk)
    , m_ledger(*m_dataset)
{}

Tensors SampleMaker::make(qint64 sample)
{
    LoaderWork work{.cpuSeconds = -threadSeconds(), .samples = 1};
    const auto booking = qScopeGuard([&] { book(work); });
    return sampleOf(sample, work);
}

bool SampleMaker::cutsBatches() const
{
    constexpr double kSamplesWithoutFetch = 64;
    return m_isOnlyCut && m_isCacheOn && m_ledger.samplesBooked() - m_samplesAtLastFetch >= kSamplesWithoutFetch;
}

Tensors SampleMaker::cutBatch(qint64 firstSample, int size, const std::stop_token& stop)
{
    Tensors batch = emptyBatch(size);
    LoaderWork work{.cpuSeconds = -threadSeconds(), .samples = static_cast<double>(size)};
    const auto booking = qScopeGuard([&] { book(work); });

    std::vector<DiskCache::Request> onDisk;
    std::vector<qint64> others;
    const Stopwatch clock;
    double cuttingSeconds = 0;
    for (qint64 index = 0; index < size; ++index) {
        const qint64 item = itemOf(firstSample + index);
        Random random = randomOf(firstSample + index);
        if (const std::optional<Tensors> decoded = m_memory.find(item)) {
            const Stopwatch cutting;
            const Cuts cuts = m_dataset->chooseCuts(shapesOf(*decoded), random);
            for (const auto& [key, stack] : batch)
                cutInto(stack, index, decoded->at(key), cuts.at(key));
            cuttingSeconds += cutting.seconds();
        } else if (const DiskCache::Entry entry = findOnDisk(item); staysOnDisk(entry)) {
            onDisk.push_back({item, entry, m_dataset->chooseCuts(entry.layout->shapes(), random), index});
        } else {
            others.push_back(index);
        }
    }
    if (!onDisk.empty()) {
        qint64 bytes = 0;
        std::ranges::copy(m_disk->readInto(batch, onDisk, bytes), std::back_inserter(others));
        work.readBytes += static_cast<double>(bytes);
    }
    work.augmentSeconds += cuttingSeconds;
    work.readSeconds += clock.seconds() - cuttingSeconds;

    for (const qint64 index : others) {
        if (stop.stop_requested())
            throw Cancelled();
        for (const auto& [key, part] : sampleOf(firstSample + index, work))
            cutInto(batch.at(key), index, part, {{0, 0, part.size(0), part.size(1)}});
    }
    return batch;
}

std::optional<Tensors> SampleMaker::whole(qint64 item)
{
    if (m_ledger.isUnusable(item))
        return std::nullopt;
    try {
        LoaderWork unbooked;
        return m_memory.get(item, [&] { return fetch(item, findOnDisk(item), unbooked); });
    } catch (const StorageError&) {
        throw;
    } catch (const Error& error) {
        m_ledger.reject(item, error);
        return std::nullopt;
    }
}

void SampleMaker::survey(const std::stop_token& stop)
{
    for (qint64 item = 0; item < m_dataset->size(); ++item) {
        if (stop.stop_requested())
            return;
        if (!m_ledger.isUnseen(item))
            continue;
        try {
            static_cast<void>(m_dataset->glance(item));
        } catch (const StorageError&) {
            continue; // It may pass before the item's turn comes.
        } catch (const Error& error) {
            m_ledger.reject(item, error);
        }
    }
    m_ledger.noteSurveyEnded();
}

void SampleMaker::setPageCacheBytes(qint64 bytes)
{
    if (m_disk) {
        const qint64 onDisk = std::max<qint64>(m_ledger.status().cache.setBytes - m_memory.bytes(), 1);
        m_disk->setBufferedShare(static_cast<double>(bytes) / static_cast<double>(onDisk));
    }
}

void SampleMaker::adopt(DecodedItems earlier)
{
    if (!earlier.dataset || m_dataset->signature().isEmpty() || m_dataset->signature() != earlier.dataset->signature())
        return;
    for (auto& [item, decoded] : earlier.items) {
        if (item < m_dataset->size() && m_dataset->files(item) == earlier.dataset->files(item)
            && m_dataset->annotation(item) == earlier.dataset->annotation(item)
            && m_dataset->accepts(shapesOf(decoded))) {
            m_ledger.noteCached(item, bytesOf(decoded));
            m_memory.put(item, std::move(decoded));
        }
    }
    m_ledger.forgetFilling();
}

LoaderStatus SampleMaker::status() const
{
    LoaderStatus status = m_ledger.status();
    status.cache.isOn = m_isCacheOn;
    status.cache.memoryBytes = m_memory.bytes();
    status.cache.diskBytes = m_disk ? m_disk->bytes() : 0;
    return status;
}

/// `work.cpuSeconds` began as the negative of the thread's time.
void SampleMaker::book(LoaderWork work)
{
    work.cpuSeconds += threadSeconds();
    m_ledger.book(work);
}

Tensors SampleMaker::sampleOf(qint64 sample, LoaderWork& work)
{
    std::optional<Tensors> parts;
    Random random = randomOf(sample);
    while (!parts) {
        const qint64 item = itemOf(sample);
        try {
            parts = partsOf(item, random, work);
        } catch (const StorageError&) {
            throw;
        } catch (const Error& error) {
            m_ledger.reject(item, error);
        }
    }
    const Stopwatch augmenting;
    Tensors result = m_dataset->augment(*parts, random);
    work.augmentSeconds += augmenting.seconds();
    if (m_isOnlyCut) {
        std::call_once(m_patternTaken, [&] { m_pattern = result; });
        const auto isUntouched = [](const auto& part, const auto& made) {
            return part.first == made.first && part.second.is_same(made.second);
        };
        if (!std::ranges::equal(*parts, result, isUntouched))
            m_isOnlyCut = false;
    }
    return result;
}

Tensors SampleMaker::emptyBatch(int size) const
{
    Tensors batch = m_pattern;
    for (auto& [key, tensor] : batch)
        tensor = emptyStack(size, tensor.sizes(), tensor.scalar_type());
    return batch;
}

DiskCache::Entry SampleMaker::findOnDisk(qint64 item)
{
    return m_disk ? m_disk->find(item) : DiskCache::Entry();
}

bool SampleMaker::staysOnDisk(const DiskCache::Entry& entry) const
{
    return entry.layout && !m_memory.hasRoomFor(entry.layout->itemBytes());
}

/// Leaves `random` as it was if it throws.
Tensors SampleMaker::partsOf(qint64 item, Random& random, LoaderWork& work)
{
    std::optional<Tensors> decoded = m_memory.find(item);
    if (!decoded) {
        const Stopwatch finding;
        DiskCache::Entry entry = findOnDisk(item);
        work.readSeconds += finding.seconds();
        if (staysOnDisk(entry)) {
            Random ahead = random;
            if (std::optional<Tensors> parts =
                    readTiles(item, entry, m_dataset->chooseCuts(entry.layout->shapes(), ahead), work)) {
                random = ahead;
                return *parts;
            }
            entry = m_disk->find(item);
        }
        decoded = m_memory.get(item, [&] { return fetch(item, entry, work); });
    }
    const Stopwatch cutting;
    Tensors parts = cutFrom(*decoded, m_dataset->chooseCuts(shapesOf(*decoded), random));
    work.augmentSeconds += cutting.seconds();
    return parts;
}

Tensors SampleMaker::fetch(qint64 item, const DiskCache::Entry& entry, LoaderWork& work)
{
    m_samplesAtLastFetch = m_ledger.samplesBooked() + work.samples;
    if (std::optional<Tensors> stored = entry.layout ? readTiles(item, entry, {}, work) : std::nullopt)
        return *stored;

    const Stopwatch reading;
    const std::vector<QByteArray> contents = m_dataset->read(item);
    work.readSeconds += reading.seconds();
    work.misses += 1;
    for (const QByteArray& content : contents)
        work.readBytes += static_cast<double>(content.size());

    const Stopwatch decoding;
    Tensors decoded = m_dataset->decode(item, contents);
    work.decodeSeconds += decoding.seconds();

    const Stopwatch storing;
    const qint64 bytes = bytesOf(decoded);
    const bool isCached = m_memory.hasRoomFor(bytes) || (m_disk && m_disk->store(item, entry, decoded));
    work.storeSeconds += storing.seconds();
    work.readSeconds += storing.seconds();
    if (isCached)
        m_ledger.noteCached(item, bytes);
    else
        m_ledger.noteUncached(item, bytes, m_disk ? &m_disk->folder() : nullptr);
    return decoded;
}

std::optional<Tensors> SampleMaker::readTiles(qint64 item, const DiskCache::Entry& entry, const Cuts& cuts,
                                              LoaderWork& work)
{
    const Stopwatch reading;
    qint64 bytes = 0;
    std::optional<Tensors> parts = m_disk->read(item, entry, cuts, bytes);
    work.readSeconds += reading.seconds();
    work.readBytes += static_cast<double>(bytes);
    if (parts)
        m_ledger.noteCached(item, entry.layout->itemBytes());
    return parts;
}

} // namespace stoker::data
