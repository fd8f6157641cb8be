#pragma once

#include "engine/Arena.h"

#include <cstddef>
#include <memory>

namespace stoker::engine {

/// Keeps the memory of one step's large CPU tensors for the next. The C library hands such blocks back to the system as
/// soon as they are freed, and faulting their pages in again costs a tenth of a step.
class BufferPool {
public:
    /// While it lives, this thread's tensors come from the pool. They may outlive it and the pool, on any thread.
    class Scope {
    public:
        explicit Scope(BufferPool& pool);
        /// Frees what this scope had no use for.
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
    };

    BufferPool() = default;
    ~BufferPool();
    BufferPool(const BufferPool&) = delete;
    BufferPool& operator=(const BufferPool&) = delete;

    /// Hands the memory that no tensor holds back to the system, until a scope needs it again.
    void discardIdle();

    /// The most that its scopes have held at once, with the gaps between tensors.
    [[nodiscard]] std::ptrdiff_t peakBytes() const { return m_peak; }

private:
    class Allocator;

    /// Whether the block that was just counted can be used without Linux killing the process.
    [[nodiscard]] bool admit(std::size_t newest);

    static const bool kInstalled;
    std::shared_ptr<Arena> m_arena = std::make_shared<Arena>(); ///< Shared with its blocks.
    std::ptrdiff_t m_outside = 0;                               ///< What this scope holds elsewhere.
    std::ptrdiff_t m_peak = 0;
    std::ptrdiff_t m_cleared = 0; ///< So much may be held before the free memory is looked at again.
};

} // namespace stoker::engine
