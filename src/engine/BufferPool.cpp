#include "engine/BufferPool.h"

#include "monitor/Machine.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <c10/core/impl/alloc_cpu.h>

#include <utility>

namespace stoker::engine {
namespace {

constexpr std::size_t kLeastPooledBytes = std::size_t{64} << 10;

thread_local BufferPool* activePool = nullptr;

} // namespace

/// LibTorch's CPU allocator. A block starts with its size, since oneDNN frees by address alone.
class BufferPool::Allocator : public c10::Allocator {
public:
    c10::DataPtr allocate(std::size_t bytes) override
    {
        void* data = bytes == 0 ? nullptr : static_cast<std::byte*>(take(bytes)) + c10::gAlignment;
        return {data, data, release, at::kCPU};
    }

    [[nodiscard]] c10::DeleterFnPtr raw_deleter() const override { return release; }

    void copy_data(void* to, const void* from, std::size_t bytes) const override { default_copy_data(to, from, bytes); }

private:
    static void* take(std::size_t bytes)
    {
        if (activePool) {
            if (const auto idle = activePool->m_idle.extract(bytes))
                return idle.mapped().memory;
            activePool->admit(bytes);
        }
        return new (c10::alloc_cpu(c10::gAlignment + bytes)) std::size_t(bytes);
    }

    static void release(void* data)
    {
        if (!data)
            return;
        void* block = static_cast<std::byte*>(data) - c10::gAlignment;
        const std::size_t bytes = *static_cast<std::size_t*>(block);
        if (activePool && bytes >= kLeastPooledBytes) {
            activePool->m_idle.emplace(bytes, Block{block, /*usedInScope=*/true});
            return;
        }
        if (activePool)
            activePool->m_held -= static_cast<std::ptrdiff_t>(bytes);
        c10::free_cpu(block);
    }
};

// Before main(), so that no block of the former allocator can be freed through this one.
const bool BufferPool::kInstalled = (c10::SetCPUAllocator(new Allocator, /*priority=*/1), true);

BufferPool::Scope::Scope(BufferPool& pool)
{
    activePool = &pool;
    pool.m_held = static_cast<std::ptrdiff_t>(pool.idleBytes());
}

BufferPool::Scope::~Scope()
{
    auto& idle = std::exchange(activePool, nullptr)->m_idle;
    for (auto entry = idle.begin(); entry != idle.end();) {
        if (std::exchange(entry->second.usedInScope, false)) {
            ++entry;
        } else {
            c10::free_cpu(entry->second.memory);
            entry = idle.erase(entry);
        }
    }
}

BufferPool::~BufferPool()
{
    for (const auto& [bytes, block] : m_idle)
        c10::free_cpu(block.memory);
}

void BufferPool::admit(std::size_t bytes)
{
    constexpr std::ptrdiff_t kMargin = std::ptrdiff_t{64} << 20;
    const std::ptrdiff_t wanted = m_held + static_cast<std::ptrdiff_t>(bytes);
    if (wanted > m_cleared + kMargin) {
        if (monitor::availableMemory() < static_cast<qint64>(bytes) + 2 * kMargin)
            throw std::bad_alloc();
        m_cleared = wanted;
    }
    m_held = wanted;
    m_peak = std::max(m_peak, m_held);
}

std::size_t BufferPool::idleBytes() const
{
    std::size_t sum = 0;
    for (const auto& [bytes, block] : m_idle)
        sum += bytes;
    return sum;
}

} // namespace stoker::engine
