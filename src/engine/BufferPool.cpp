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

/// LibTorch's CPU allocator. A block starts with a header, since oneDNN frees by address alone.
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
    struct Header {
        std::size_t bytes = 0; ///< With itself.
        std::shared_ptr<Arena> arena;
    };
    static_assert(sizeof(Header) <= c10::gAlignment);

    static void* take(std::size_t wanted)
    {
        const std::size_t bytes = (wanted + 2 * c10::gAlignment - 1) / c10::gAlignment * c10::gAlignment;
        if (!activePool)
            return new (c10::alloc_cpu(bytes)) Header{bytes, nullptr};
        void* pooled = bytes >= kLeastPooledBytes ? activePool->m_arena->take(bytes) : nullptr;
        activePool->m_outside += pooled ? 0 : static_cast<std::ptrdiff_t>(bytes);
        if (!activePool->admit(bytes)) {
            if (pooled)
                activePool->m_arena->giveBack(pooled, bytes);
            throw std::bad_alloc();
        }
        return pooled ? new (pooled) Header{bytes, activePool->m_arena}
                      : new (c10::alloc_cpu(bytes)) Header{bytes, nullptr};
    }

    static void release(void* data)
    {
        if (!data)
            return;
        auto* block = reinterpret_cast<Header*>(static_cast<std::byte*>(data) - c10::gAlignment);
        const Header header = std::move(*block);
        std::destroy_at(block);
        if (header.arena)
            return header.arena->giveBack(block, header.bytes);
        if (activePool)
            activePool->m_outside -= static_cast<std::ptrdiff_t>(header.bytes);
        c10::free_cpu(block);
    }
};

// Before main(), so that no block of the former allocator can be freed through this one.
const bool BufferPool::kInstalled = (c10::SetCPUAllocator(new Allocator, /*priority=*/1), true);

BufferPool::Scope::Scope(BufferPool& pool)
{
    activePool = &pool;
    pool.m_outside = 0;
}

BufferPool::Scope::~Scope()
{
    std::exchange(activePool, nullptr)->m_arena->trim();
}

BufferPool::~BufferPool()
{
    discardIdle();
}

void BufferPool::discardIdle()
{
    m_arena->discardIdle();
    m_cleared = 0;
}

bool BufferPool::admit(std::size_t newest)
{
    constexpr std::ptrdiff_t kMargin = std::ptrdiff_t{64} << 20;
    const std::ptrdiff_t held = m_outside + static_cast<std::ptrdiff_t>(m_arena->extent());
    if (held > m_cleared + kMargin) {
        if (monitor::availableMemory() < static_cast<qint64>(newest) + 2 * kMargin)
            return false;
        m_cleared = held;
    }
    m_peak = std::max(m_peak, held);
    return true;
}

} // namespace stoker::engine
