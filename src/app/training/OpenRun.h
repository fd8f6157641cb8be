#pragma once

#include "app/training/Journal.h"
#include "app/training/RunSetup.h"
#include "engine/Trainer.h"
#include "workspace/CheckpointFile.h"

namespace stoker::app {

/// A run that this process owns, with its state in memory and a checkpoint of that state on disk.
struct OpenRun {
    std::unique_ptr<RunSetup> setup = {};
    std::unique_ptr<engine::Trainer> trainer = {}; ///< It refers to `setup`.
    QString id = {};
    double trainedSeconds = 0;
    NamedValues scores = {}; ///< Of the present step, if it has been validated.
    std::optional<workspace::OwnedRun> owned = {};

    [[nodiscard]] const workspace::RunFolder& folder() const { return owned.value().folder; }
    /// The present state, as a checkpoint of the run `name` with a thumbnail of `preview`.
    [[nodiscard]] workspace::Checkpoint checkpoint(const QString& name, const std::optional<Preview>& preview) const;
};

/// 0 if there is no limit.
[[nodiscard]] double secondsAllowed(const Settings& settings);
[[nodiscard]] bool isFinished(const Settings& settings, qint64 step, double trainedSeconds);

/// With a trainer whose findings go to `journal`, not yet started.
[[nodiscard]] OpenRun withTrainer(RunSetup setup, Journal& journal);

/// Brings `record` in line with the setup, and marks it as running.
void describeIn(workspace::RunRecord& record, const RunSetup& setup);

/// Gives `run` a new folder, whole or not at all: its record, preview samples and first checkpoint. A branch also gets
/// the history so far from `parentFolder`, if that is known.
void createFolder(OpenRun& run, const workspace::Workspace& workspace, const QString& name,
                  const std::optional<RunParent>& parent, const std::optional<workspace::RunFolder>& parentFolder);

} // namespace stoker::app
