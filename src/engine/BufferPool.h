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
    /// The most that its scopes have held at once, idle blocks included.
    [[nodiscard]] std::ptrdiff_t peakBytes() const { return m_peak; }

private:
    class Allocator;

    struct Block {
        void* memory = nullptr;
        bool usedInScope = false;
    };

    /// Throws std::bad_alloc rather than let Linux kill the process.
    void admit(std::size_t bytes);

    static const bool kInstalled;
    std::multimap<std::size_t, Block> m_idle; ///< By size.
    std::ptrdiff_t m_held = 0;
    std::ptrdiff_t m_peak = 0;
    std::ptrdiff_t m_cleared = 0; ///< So much may be held before the free memory is looked at again.
};

} // namespace stoker::engine
