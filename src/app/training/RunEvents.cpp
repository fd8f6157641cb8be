#include "app/training/RunEvents.h"

namespace stoker::app {

std::optional<RunEvent> describeSteering(engine::Steering steering, const engine::Schedule& schedule, qint64 step)
{
    const engine::ScheduleState& state = schedule.state();
    const double rate = schedule.rateAfter(step);
    if (steering == engine::Steering::LowerRate) {
        return RunEvent{step + 1, EventKind::RateLowered, Severity::Note,
                        Message("The score has stalled, so the rate drops to %1 after step %2.", rate, step)};
    }
    if (steering != engine::Steering::NextStage && steering != engine::Steering::RolledBack)
        return std::nullopt;
    const Message stage("Stage %1 begins after step %2, with a rate of %3 and a batch of %4.", state.stage + 1, step,
                        rate, schedule.batch());
    return steering == engine::Steering::RolledBack
               ? RunEvent{step + 1, EventKind::RolledBack, Severity::Note,
                          Message("Rolled back to the weights of step %1. %2", state.bestStep, stage)}
               : RunEvent{step + 1, EventKind::RateLowered, Severity::Note,
                          Message("%1 No best weights were kept to roll back to.", stage)};
}

RunEvent describeEnd(const Ended& ended)
{
    if (ended.error)
        return {ended.step, EventKind::Log, Severity::Error, ended.error->message()};
    return {ended.step, EventKind::Log, Severity::Note, Message("%1 at step %2.", describe(ended.state), ended.step)};
}

} // namespace stoker::app
