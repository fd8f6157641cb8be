#pragma once

#include "app/training/OpenRun.h"
#include "engine/team/Team.h"
#include "monitor/Pace.h"
#include "monitor/SystemProbe.h"

#include <thread>

namespace stoker::app {

/// Carries out the leader's orders on the calling thread. It writes nothing, and its failures are the leader's to
/// report.
class Follower {
public:
    /// `stop` makes it ask the leader to save and stop.
    Follower(engine::Team& team, std::stop_token stop);

    /// Returns when the leader leaves. Throws LinkLost.
    void run();

private:
    void open(const QJsonObject& details);
    void close();
    void step();
    void tick();

    engine::Team& m_team;
    const std::stop_token m_stop;
    OpenRun m_run;

    std::mutex m_mutex;          ///< Guards the rest, which the ticker uses too.
    std::stop_source m_patience; ///< Of the step under way. It ends a wait for data, so that the leader can still stop.
    Stopwatch m_sinceOrder;
    monitor::Pace m_pace;
    MemberStatus m_status;
    std::shared_ptr<monitor::SystemProbe> m_probe;
    std::jthread m_ticker;
};

} // namespace stoker::app
