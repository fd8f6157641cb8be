#include "data/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>
#include <vector>

namespace stoker::data {

void forEachInParallel(qint64 count, int threads, const std::function<void(qint64 index)>& work,
                       const Progress& progress)
{
    std::atomic<qint64> next = 0;
    std::atomic<qint64> done = 0;
    const auto share = [&] {
        try {
            for (qint64 index = next++; index < count && !progress.stop.stop_requested(); index = next++) {
                work(index);
                ++done;
            }
        } catch (...) {
            next = count;
            throw;
        }
    };

    // Destroying a future waits for its thread.
    std::vector<std::future<void>> shares;
    try {
        while (std::ssize(shares) < std::min<qint64>(threads, count))
            shares.push_back(std::async(std::launch::async, share));
        qint64 reported = 0;
        for (std::future<void>& pending : shares) {
            while (pending.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
                // Silence is how a watchdog learns of a read that hangs.
                if (std::exchange(reported, done) != done)
                    progress.report(reported, count);
            }
            pending.get();
        }
    } catch (...) {
        next = count;
        throw;
    }
    progress.report(done, count);
}

} // namespace stoker::data
