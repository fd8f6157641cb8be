#pragma once

#include "app/training/Journal.h"

#include <map>
#include <thread>

namespace stoker::app {

/// Notices when the training thread has been silent far longer than is usual for its phase, and says what it waits for.
/// It has a thread of its own, which touches no disk. Thread-safe.
class Watchdog {
public:
    explicit Watchdog(Journal& journal);

    /// The training thread has made progress, and is now in `phase`. While that is Paused, silence means nothing.
    void beat(Phase phase);
    /// The loader has made a sample. A batch that takes long is then no hang, unless one of its reads is.
    void noteSample();
    [[nodiscard]] std::optional<Alert> alert() const;

private:
    void look();

    Journal& m_journal;
    mutable std::mutex m_mutex;
    Phase m_phase = Phase::Preparing;
    double m_silentSeconds = 0; ///< Counted in looks, so that a suspended process raises no alarm when it wakes.
    double m_silentSecondsAtSample = 0;
    double m_nextWarningAt = 0;
    std::map<Phase, double> m_usualSeconds;
    std::optional<Alert> m_alert;
    std::jthread m_thread;
};

} // namespace stoker::app
