#include "data/SampleMaker.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "data/SampleOrder.h"

#include <QScopeGuard>

#include <ATen/ops/empty.h>

#include <cmath>

namespace stoker::data {

SampleMaker::SampleMaker(std::shared_ptr<const Dataset> dataset, quint64 seed, const CacheOptions& options)
    : m_dataset(std::move(dataset))
    , m_seed(seed)
    , m_memory(options.memoryBytes.value_or(0))
    , m_disk(options.folder.isEmpty() ? nullptr
                                      : std::make_unique<DiskCache>(*m_dataset, options.folder, options.diskBytes))
    , m_isOnlyCut(m_dataset->isOnlyCut())
    , m_states(m_dataset->size(), ItemState::Unseen)
    , m_status{.cache = {.isOn = options.memoryBytes || m_disk}}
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
    const std::scoped_lock lock(m_mutex);
    return m_isOnlyCut && m_status.cache.isOn && m_status.work.samples - m_samplesAtLastFetch >= kSamplesWithoutFetch;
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
        } else if (const DiskCache::Entry entry = m_disk ? m_disk->find(item) : DiskCache::Entry();
                   staysOnDisk(entry)) {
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

qint64 SampleMaker::itemOf(qint64 sample)
{
    qint64 item = m_dataset->itemOf(m_seed, sample);
    const std::scoped_lock lock(m_mutex);
    if (m_unusable == m_dataset->size())
        throw Error(Message("None of the training files can be used. %1", m_firstFault), fields::kData);
    for (qint64 attempt = 0; m_states[item] == ItemState::Unusable; ++attempt)
        item = itemOfSample(Random(m_seed, RandomStream::Substitute, sample).bits(), m_dataset->size(), attempt);
    return item;
}

std::optional<Tensors> SampleMaker::whole(qint64 item)
{
    if (const std::scoped_lock lock(m_mutex); m_states[item] == ItemState::Unusable)
        return std::nullopt;
    try {
        LoaderWork unbooked;
        return m_memory.get(item,
                            [&] { return fetch(item, m_disk ? m_disk->find(item) : DiskCache::Entry(), unbooked); });
    } catch (const StorageError&) {
        throw;
    } catch (const Error& error) {
        reject(item, error);
        return std::nullopt;
    }
}

void SampleMaker::survey(const std::stop_token& stop)
{
    for (qint64 item = 0; item < m_dataset->size(); ++item) {
        if (stop.stop_requested())
            return;
        if (const std::scoped_lock lock(m_mutex); m_states[item] != ItemState::Unseen)
            continue;
        try {
            static_cast<void>(m_dataset->glance(item));
        } catch (const StorageError&) {
            continue; // It may pass before the item's turn comes.
        } catch (const Error& error) {
            reject(item, error);
        }
    }
    const std::scoped_lock lock(m_mutex);
    m_findings.push_back({m_unusable > 0 ? Severity::Warning : Severity::Note,
                          Message("The check of the other training files has ended. Unusable so far: %1 of %2.",
                                  m_unusable, m_dataset->size())});
}

void SampleMaker::setMemoryBudget(qint64 bytes)
{
    const std::vector<qint64> evicted = m_memory.setBudget(bytes);
    const std::scoped_lock lock(m_mutex);
    for (const qint64 item : evicted)
        setState(item, ItemState::Decoded);
}

void SampleMaker::setPageCacheBytes(qint64 bytes)
{
    const CacheStatus cache = status().cache;
    if (m_disk)
        m_disk->setBufferedShare(static_cast<double>(bytes)
                                 / static_cast<double>(std::max<qint64>(cache.setBytes - cache.memoryBytes, 1)));
}

void SampleMaker::adopt(DecodedItems earlier)
{
    if (!earlier.dataset || m_dataset->signature().isEmpty() || m_dataset->signature() != earlier.dataset->signature())
        return;
    for (auto& [item, decoded] : earlier.items) {
        if (item < m_dataset->size() && m_dataset->files(item) == earlier.dataset->files(item)
            && m_dataset->annotation(item) == earlier.dataset->annotation(item)
            && m_dataset->accepts(shapesOf(decoded))) {
            note(item, bytesOf(decoded), /*isCached=*/true);
            m_memory.put(item, std::move(decoded));
        }
    }
    const std::scoped_lock lock(m_mutex);
    m_status.work.newlyCached = 0;
}

Findings SampleMaker::takeFindings()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_findings, {});
}

LoaderStatus SampleMaker::status() const
{
    std::unique_lock lock(m_mutex);
    LoaderStatus status = m_status;
    CacheStatus& cache = status.cache;
    cache.setItems = m_dataset->size() - m_unusable;
    if (m_measuredItems > 0) {
        cache.setBytes = std::llround(static_cast<double>(m_measuredBytes) / static_cast<double>(m_measuredItems)
                                      * static_cast<double>(cache.setItems));
    }
    lock.unlock();
    cache.memoryBytes = m_memory.bytes();
    cache.diskBytes = m_disk ? m_disk->bytes() : 0;
    return status;
}

/// `work.cpuSeconds` began as the negative of the thread's time.
void SampleMaker::book(const LoaderWork& work)
{
    const double now = threadSeconds();
    const std::scoped_lock lock(m_mutex);
    m_status.work += work;
    m_status.work.cpuSeconds += now;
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
            reject(item, error);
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
    for (auto& [key, tensor] : batch) {
        std::vector<int64_t> shape = tensor.sizes().vec();
        shape.insert(shape.begin(), size);
        tensor = at::empty(shape, tensor.options());
    }
    return batch;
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
        DiskCache::Entry entry = m_disk ? m_disk->find(item) : DiskCache::Entry();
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
    {
        const std::scoped_lock lock(m_mutex);
        m_samplesAtLastFetch = m_status.work.samples + work.samples;
    }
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
    note(item, bytes, isCached);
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
        note(item, entry.layout->itemBytes(), /*isCached=*/true);
    return parts;
}

void SampleMaker::note(qint64 item, qint64 bytes, bool isCached)
{
    const bool asksDisk = !isCached && m_disk;
    const Message refusal = asksDisk ? m_disk->folder().refusal() : Message();
    const bool isFull = asksDisk && m_disk->folder().isFull();

    const std::scoped_lock lock(m_mutex);
    if (m_states[item] == ItemState::Unusable)
        return;
    if (m_states[item] == ItemState::Unseen) {
        ++m_measuredItems;
        m_measuredBytes += bytes;
    }
    CacheStatus& cache = m_status.cache;
    cache.largestItemBytes = std::max(cache.largestItemBytes, bytes);
    if (isCached && m_states[item] != ItemState::Cached) {
        m_status.work.newlyCached += 1;
    } else if (!isCached) {
        cache.diskRefusal = refusal;
        cache.isDiskFull = isFull;
    }
    setState(item, isCached ? ItemState::Cached : ItemState::Decoded);
    if (!refusal.isEmpty() && !std::exchange(m_hasToldOfDisk, true)) {
        m_findings.push_back(
            {Severity::Warning,
             Message("%1 Files that find no room are decoded each time, which is slower and gives the same samples.",
                     refusal)});
    }
}

void SampleMaker::reject(qint64 item, const Error& cause)
{
    const std::scoped_lock lock(m_mutex);
    if (m_states[item] == ItemState::Unusable)
        return;
    setState(item, ItemState::Unusable);
    if (++m_unusable == 1)
        m_firstFault = cause.message();
    if (m_unusable <= kMostItemsNamed)
        m_findings.push_back(
            warningAbout(cause, Message("Other samples take its place."), m_dataset->files(item).value(0)));
    else if (m_unusable == kMostItemsNamed + 1)
        m_findings.push_back(
            {Severity::Warning, Message("More training files are unusable. `stoker check` lists them all.")});
}

void SampleMaker::setState(qint64 item, ItemState state)
{
    m_status.cache.items += (state == ItemState::Cached ? 1 : 0) - (m_states[item] == ItemState::Cached ? 1 : 0);
    m_states[item] = state;
}

} // namespace stoker::data
