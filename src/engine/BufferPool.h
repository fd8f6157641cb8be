#pragma once

#include <cstddef>
#include <map>

namespace stoker::engine {

/// Keeps the large CPU tensors of one step for the next. The C library hands such blocks back to the system as soon as
/// they are freed, and faulting their pages in again costs a tenth of a step.
class BufferPool {
public:
    /// While it lives, this thread's tensors come from the pool. They may outlive it and the pool, on any thread.
    class Scope {
    public:
        explicit Scope(BufferPool& pool);
        /// Frees the blocks that this scope had no use for, so that varying shapes cannot pile up.
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
    };

    BufferPool() = default;
    ~BufferPool();
    BufferPool(const BufferPool&) = delete;
    BufferPool& operator=(const BufferPool&) = delete;

    /// Held for reuse just now.
    [[nodiscard]] std::size_t idleBytes() const;

private:
    class Allocator;

    struct Block {
        void* memory = nullptr;
        bool usedInScope = false;
    };

    static const bool kInstalled;
    std::multimap<std::size_t, Block> m_idle; ///< By size.
};

} // namespace stoker::engine
