#include "engine/BufferPool.h"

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
        }
        return new (c10::alloc_cpu(c10::gAlignment + bytes)) std::size_t(bytes);
    }

    static void release(void* data)
    {
        if (!data)
            return;
        void* block = static_cast<std::byte*>(data) - c10::gAlignment;
        if (const std::size_t bytes = *static_cast<std::size_t*>(block); activePool && bytes >= kLeastPooledBytes)
            activePool->m_idle.emplace(bytes, Block{block, /*usedInScope=*/true});
        else
            c10::free_cpu(block);
    }
};

// Before main(), so that no block of the former allocator can be freed through this one.
const bool BufferPool::kInstalled = (c10::SetCPUAllocator(new Allocator, /*priority=*/1), true);

BufferPool::Scope::Scope(BufferPool& pool)
{
    activePool = &pool;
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

std::size_t BufferPool::idleBytes() const
{
    std::size_t sum = 0;
    for (const auto& [bytes, block] : m_idle)
        sum += bytes;
    return sum;
}

} // namespace stoker::engine
