#pragma once

#include "app/Training.h"
#include "core/Stopwatch.h"
#include "monitor/Notification.h"

#include <future>

namespace stoker::app {

/// Tells the desktop when a run ends other than by Stop, or stands still for want of something. Not thread-safe.
class Herald {
public:
    /// Returns at once. Destroying the herald waits for its notifications.
    void hear(const TrainingEvent& event);

private:
    void notify(const Message& title, const Message& text, monitor::Urgency urgency);

    QString m_run;
    std::optional<Obstacle> m_obstacle;
    std::map<Obstacle, Stopwatch> m_lastTold;
    std::future<void> m_sending;
};

} // namespace stoker::app
