#include "engine/Residence.h"

#include "core/Error.h"
#include "engine/Memory.h"

#include <ATen/ops/equal.h>

namespace stoker::engine {
namespace {

/// Some tens of milliseconds of copying, beside which the wait for the steps in flight does not matter.
constexpr qint64 kBytesMovedPerBatch = qint64{128} << 20;

bool areEqual(const data::Tensors& onDevice, const data::Tensors& onHost)
{
    return std::ranges::equal(onDevice, onHost, [](const auto& first, const auto& second) {
        return first.first == second.first && at::equal(first.second.cpu(), second.second);
    });
}

} // namespace

Residence::Residence(std::shared_ptr<data::SampleMaker> maker, DataPlace place)
    : m_maker(std::move(maker))
    , m_place(m_maker->dataset().isOnlyCut() ? std::move(place) : DataPlace())
{}

std::optional<Finding> Residence::advance(const data::Tensors& batch, qint64 firstSample, int size,
                                          const std::stop_token& stop)
{
    if (!m_place.room)
        return std::nullopt;
    try {
        if (!m_set) {
            const CacheStatus cache = m_maker->status().cache;
            if (!cache.isComplete())
                return std::nullopt;
            if (cache.setBytes > m_place.room()) {
                giveUp();
                return std::nullopt;
            }
            m_set.emplace(m_maker, cache.setBytes, m_place.device);
        }
        if (!m_set->fill(kBytesMovedPerBatch, stop))
            return std::nullopt;
        if (!areEqual(m_set->batch(firstSample, size), batch))
            throw Error(Message("Its first batch differed from the loader's."));
        m_bytes = m_set->bytes();
    } catch (const Cancelled&) {
        throw;
    } catch (const StorageError&) {
        return std::nullopt; // The loader reports it.
    } catch (const std::exception&) {
        giveUp();
        if (!isOutOfMemory())
            return Finding{
                Severity::Warning,
                Message("The data cannot stay on the GPU, and is copied for each step. %1", currentError().message())};
    }
    return std::nullopt;
}

data::Tensors Residence::batch(qint64 firstSample, int size) const
{
    return m_set.value().batch(firstSample, size);
}

void Residence::release()
{
    m_bytes = 0;
    m_set.reset();
}

bool Residence::giveUp()
{
    const bool tookMemory = m_set.has_value();
    release();
    m_place.room = {};
    return tookMemory;
}

} // namespace stoker::engine
