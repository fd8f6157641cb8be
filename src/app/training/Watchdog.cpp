#include "app/training/Watchdog.h"

#include "core/Activity.h"
#include "core/Ticker.h"

namespace stoker::app {
namespace {

constexpr std::chrono::milliseconds kLookInterval(500);
constexpr double kLeastStallSeconds = 10;
constexpr double kStallFactor = 10;
/// For the first step or sample of a phase, which has nothing to be compared with.
constexpr double kFirstStallSeconds = 120;

} // namespace

Watchdog::Watchdog(Journal& journal)
    : m_journal(journal)
    , m_thread(startTicker(kLookInterval, [this] { look(); }))
{}

void Watchdog::beat(Phase phase)
{
    std::unique_lock lock(m_mutex);
    const double silent = std::exchange(m_silentSeconds, 0);
    if (std::exchange(m_phase, phase) == phase && phase != Phase::Preparing)
        m_usualSeconds[phase] = std::max(silent, 0.9 * m_usualSeconds[phase]);
    m_nextWarningAt = m_silentSecondsAtSample = 0;
    if (std::exchange(m_alert, std::nullopt)) {
        lock.unlock();
        m_journal.report({Severity::Note, Message("The wait ended after %1.", Duration{silent})});
    }
}

void Watchdog::noteSample()
{
    const std::scoped_lock lock(m_mutex);
    m_silentSecondsAtSample = m_silentSeconds;
}

std::optional<Alert> Watchdog::alert() const
{
    const std::scoped_lock lock(m_mutex);
    return m_alert;
}

void Watchdog::look()
{
    std::unique_lock lock(m_mutex);
    m_silentSeconds += std::chrono::duration<double>(kLookInterval).count();
    if (m_phase == Phase::Paused || m_silentSeconds < kLeastStallSeconds)
        return;
    const std::optional<Activity::Entry> activity = Activity::oldest();
    const bool hangs = activity && activity->since.seconds() >= kLeastStallSeconds / 2;
    const auto usual = m_usualSeconds.find(m_phase);
    const double patience = usual == m_usualSeconds.end() ? kFirstStallSeconds : kStallFactor * usual->second;
    if (!hangs && (m_silentSeconds < patience || m_silentSeconds - m_silentSecondsAtSample < kLeastStallSeconds))
        return;

    const Message stall("Nothing has happened for %1 (%2).", Duration{m_silentSeconds}, describePhase({m_phase}));
    const Message warning =
        hangs ? Message("%1 Stoker is still %2. Check that its disk answers. The run goes on when it does, and Stop "
                        "still saves if the run's own disk works.",
                        stall, activity->what)
              : Message("%1 No file is being read or written, so Stoker waits for the device to compute. Look for a "
                        "program that hogs it, or for swapping. If it never answers, end the process: the last "
                        "checkpoint is safe.",
                        stall);
    m_alert = Alert{Obstacle::Stall, warning};
    if (m_silentSeconds < m_nextWarningAt)
        return;
    m_nextWarningAt = 4 * m_silentSeconds;
    lock.unlock();
    m_journal.reportAtOnce({Severity::Warning, warning});
}

} // namespace stoker::app
