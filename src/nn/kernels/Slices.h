#pragma once

#include "nn/simd/Routines.h"

#include <ATen/Parallel.h>

#include <algorithm>
#include <atomic>
#include <vector>

namespace stoker::nn {

/// Elements that are worth waking a thread for.
inline constexpr int64_t kElementsForAThread = 16384;

/// Calls `body` with each number below `count`, on a thread of its own as far as there are threads.
template <typename Body>
void inParallel(int64_t count, const Body& body)
{
    at::parallel_for(0, count, 1, [&](int64_t first, int64_t last) {
        for (int64_t number = first; number < last; ++number)
            body(number);
    });
}

/// Work cut into a piece for each thread. The cuts depend on nothing but the arguments and the number of threads, so
/// sums that are kept by slice come out the same every time.
class Slices {
public:
    /// Cuts `count` items at multiples of `grain`. Fewer threads are used where one would get under `least` items.
    Slices(int64_t count, int64_t grain, int64_t least, int64_t threads = at::get_num_threads())
        : m_count(count)
        , m_grain(grain)
        , m_size(std::clamp<int64_t>(count / std::max(grain, least), 1, threads))
    {}

    [[nodiscard]] int64_t size() const { return m_size; }
    [[nodiscard]] simd::Span operator[](int64_t slice) const { return {startOf(slice), startOf(slice + 1)}; }

    /// Calls `body` with the number and the span of each, in parallel.
    template <typename Body>
    void run(const Body& body) const
    {
        inParallel(m_size, [&](int64_t slice) { body(slice, (*this)[slice]); });
    }

private:
    [[nodiscard]] int64_t startOf(int64_t slice) const
    {
        return std::min(m_count, (m_count + m_grain - 1) / m_grain * slice / m_size * m_grain);
    }

    int64_t m_count;
    int64_t m_grain;
    int64_t m_size;
};

/// Work whose result does not depend on who does which part. A thread starts on its own slice, which its cache may hold
/// from the layer before, and then helps the others: cores differ in speed, and the loader's threads take turns on
/// them.
class SharedWork {
public:
    /// `portion` items are taken at a time.
    SharedWork(const Slices& slices, int64_t portion)
        : m_portion(portion)
        , m_rests(slices.size())
    {
        for (int64_t slice = 0; slice < slices.size(); ++slice) {
            m_rests[slice].first = slices[slice].first;
            m_rests[slice].last = slices[slice].last;
        }
    }

    [[nodiscard]] int64_t threads() const { return std::ssize(m_rests); }

    /// Gives `body` spans until none is left.
    template <typename Body>
    void join(int64_t thread, const Body& body)
    {
        for (int64_t turn = 0; turn < threads(); ++turn) {
            Rest& rest = m_rests[(thread + turn) % threads()];
            while (rest.first.load(std::memory_order_relaxed) < rest.last) {
                if (const int64_t first = rest.first.fetch_add(m_portion, std::memory_order_relaxed); first < rest.last)
                    body(simd::Span{first, std::min(first + m_portion, rest.last)});
            }
        }
    }

private:
    struct alignas(64) Rest {
        std::atomic<int64_t> first;
        int64_t last = 0;
    };

    int64_t m_portion;
    std::vector<Rest> m_rests;
};

/// Shares `count` items of `length` elements each between the threads, and gives `body` spans of whole `grain`s.
template <typename Body>
void shareOut(int64_t count, int64_t length, int64_t grain, const Body& body)
{
    const int64_t portion = (kElementsForAThread / length / grain + 1) * grain;
    SharedWork work(Slices(count, grain, portion), portion);
    inParallel(work.threads(), [&](int64_t thread) { work.join(thread, body); });
}

} // namespace stoker::nn
