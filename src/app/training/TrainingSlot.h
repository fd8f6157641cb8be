#pragma once

#include <optional>
#include <stop_token>

namespace stoker::app {

/// The right to run training steps in this process. Steps draw from LibTorch's default generators, of which a process
/// has one set, so two trainers at once would change each other's numbers.
class TrainingSlot {
public:
    /// For a run. It stops a trial that has the slot, and waits for it. Throws Error if a run has it.
    TrainingSlot();
    /// For a trial, which gives way to whoever comes next: `giveWay` is then asked to stop. Throws likewise.
    explicit TrainingSlot(const std::stop_source& giveWay);
    /// Also hands back the GPU memory that training used.
    ~TrainingSlot();
    TrainingSlot(const TrainingSlot&) = delete;
    TrainingSlot& operator=(const TrainingSlot&) = delete;
};

} // namespace stoker::app
