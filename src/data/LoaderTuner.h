#pragma once

#include "data/Loader.h"

namespace stoker::data {

struct LoaderLimits {
    double cores = 1;
    int fixedWorkers = 0; ///< 0 leaves their number to the tuner.
    int batchSize = 1;
    int leastCapacity = 8;
    qint64 memoryBytes = 0; ///< For the queue, and as much again for the items that workers are decoding.
};

/// Sizes a loader from how it fares. A consumer that waits for busy workers gets more of them: as many as there are
/// cores, and more as far as they only wait for a disk that then gives more. One that waits though they have time to
/// spare meets bursts, and gets a deeper queue. Both shrink slowly once it no longer waits. It reads no clock.
class LoaderTuner {
public:
    static constexpr int kMostWorkers = 64;
    static constexpr int kMostCapacity = 64;

    explicit LoaderTuner(const LoaderLimits& limits);

    [[nodiscard]] const LoaderSize& size() const { return m_size; }
    /// `work` is what the workers did in the time of `load`.
    void observe(const LoaderLoad& load, const LoaderWork& work, qint64 largestItemBytes);

private:
    /// What so many workers did while the consumer waited for them.
    struct Stint {
        int workers = 0;
        double seconds = 0;
        LoaderWork work = {};

        [[nodiscard]] double rate() const { return work.samples / seconds; }
    };

    void fitWorkers(const LoaderLoad& load, const LoaderWork& work);
    [[nodiscard]] int usefulWorkers(const LoaderWork& work) const;
    void shrink(const LoaderLoad& load);

    LoaderLimits m_limits;
    LoaderSize m_size;
    bool m_isLight = false; ///< The workers have so little to do that they do it in bursts.
    Stint m_stint;
    std::optional<Stint> m_beforeTrial; ///< Present while a number of workers is on trial.
    bool m_triesFewer = false;
    double m_restSeconds = 0; ///< Between a trial that failed and the next.
    double m_calmSeconds = 0; ///< Since the last wait, or the last cut in workers.
    double m_mostBusy = 0;    ///< Workers, in that time.
    double m_fullSeconds = 0; ///< For which the queue has been over half full.
};

} // namespace stoker::data
