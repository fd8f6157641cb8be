#include "app/Membership.h"

#include "app/team/Follower.h"
#include "core/Signals.h"

namespace stoker::app {

struct Membership::Private {
    engine::Team team;
};

Membership::Membership()
    : m_private(engine::Team::launchedCount() > 1 ? std::make_unique<Private>() : nullptr)
{}

Membership::~Membership() = default;

bool Membership::leads() const
{
    return !m_private || m_private->team.leads();
}

void Membership::follow()
{
    std::stop_source stop;
    const SignalWatcher signals([&stop](int signal) {
        if (signal != SIGHUP)
            stop.request_stop();
    });
    Follower(m_private->team, stop.get_token()).run();
}

} // namespace stoker::app
