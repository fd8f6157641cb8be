#pragma once

#include "app/Forecast.h"
#include "app/training/OpenRun.h"
#include "app/training/TrainingSlot.h"

namespace stoker::app {

/// A trainer for a run that is only being thought of. It writes nothing, and gives way to a Training that starts.
class Bench {
public:
    /// Throws DeviceBusy, or what starting the run would.
    Bench(const workspace::Workspace& workspace, const std::function<RunSetup(const Progress&)>& setUp,
          const Progress& progress);

    [[nodiscard]] OpenRun& run() { return m_run; }
    /// The caller's, which is also stopped when this must give way.
    [[nodiscard]] const Progress& progress() const { return m_progress; }

private:
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_passOn;
    Progress m_progress;
    std::optional<TrainingSlot> m_slot;
    OpenRun m_run;
};

} // namespace stoker::app
