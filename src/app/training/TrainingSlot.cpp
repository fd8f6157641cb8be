#include "app/training/TrainingSlot.h"

#include "core/Error.h"
#include "engine/Cuda.h"

#include <condition_variable>
#include <mutex>

namespace stoker::app {

namespace {

struct SlotState {
    std::mutex mutex;
    std::condition_variable freed;
    bool taken = false;
    std::optional<std::stop_source> trial;
};

SlotState& slotState()
{
    static SlotState state;
    return state;
}

void takeSlot(const std::optional<std::stop_source>& trial)
{
    SlotState& state = slotState();
    std::unique_lock lock(state.mutex);
    while (state.taken) {
        if (!state.trial)
            throw Error(Message("Another run is training in this window. Stop it first, or use the command line."));
        state.trial->request_stop();
        state.freed.wait(lock);
    }
    state.taken = true;
    state.trial = trial;
}

} // namespace

TrainingSlot::TrainingSlot()
{
    takeSlot(std::nullopt);
}

TrainingSlot::TrainingSlot(const std::stop_source& giveWay)
{
    takeSlot(giveWay);
}

TrainingSlot::~TrainingSlot()
{
    try {
        engine::cuda::releaseMemory();
    } catch (const std::exception&) {
        // After a device fault there is nothing left to hand back, and the run has reported it.
    }
    SlotState& state = slotState();
    const std::scoped_lock lock(state.mutex);
    state.taken = false;
    state.freed.notify_all();
}

} // namespace stoker::app
