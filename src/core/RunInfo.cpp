#include "core/RunInfo.h"

namespace stoker {

QString toKey(RunState state)
{
    switch (state) {
    case RunState::Running:
        return "running";
    case RunState::Paused:
        return "paused";
    case RunState::Stopped:
        return "stopped";
    case RunState::Completed:
        return "completed";
    case RunState::Failed:
        return "failed";
    case RunState::Interrupted:
        return "interrupted";
    }
    return {};
}

Message describe(RunState state)
{
    switch (state) {
    case RunState::Running:
        return Message("Running");
    case RunState::Paused:
        return Message("Paused");
    case RunState::Stopped:
        return Message("Stopped");
    case RunState::Completed:
        return Message("Completed");
    case RunState::Failed:
        return Message("Failed");
    case RunState::Interrupted:
        return Message("Interrupted");
    }
    return {};
}

} // namespace stoker
