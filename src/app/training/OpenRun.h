#pragma once

#include "app/training/Journal.h"
#include "app/training/RunSetup.h"
#include "engine/Trainer.h"
#include "workspace/CheckpointFile.h"
#include "workspace/DataManifest.h"

#include <deque>

namespace stoker::app {

/// With saving and validation.
struct Speed {
    double batchesPerSecond = 0;
    qint64 batch = 0;
};

/// A run that this process owns, with its state in memory.
struct OpenRun {
    std::unique_ptr<RunSetup> setup = {};
    std::unique_ptr<engine::Trainer> trainer = {}; ///< It refers to `setup`.
    workspace::RunRecord record = {};              ///< As it was when the run was opened.
    workspace::DataManifest manifest = {};
    double trainedSeconds = 0;
    NamedValues scores = {};              ///< Of the present step, if it has been validated.
    std::optional<double> bestScore = {}; ///< Among the snapshots.
    qint64 savedStep = 0;                 ///< Of the last snapshot.
    bool savedWithScores = false;
    qint64 durableStep = 0;                         ///< Of the last one on disk, between two sittings.
    std::deque<workspace::Checkpoint> unsaved = {}; ///< Snapshots that are not, between two sittings.
    std::optional<Speed> speedBeforeChange = {};
    std::optional<workspace::OwnedRun> owned = {};
    std::unique_ptr<std::mutex> lockMutex = std::make_unique<std::mutex>(); ///< The writer thread may replace the lock.

    [[nodiscard]] const workspace::RunFolder& folder() const { return owned.value().folder; }
    /// False once the folder has been moved, deleted or mounted anew.
    [[nodiscard]] bool holdsFolder() const;
    [[nodiscard]] qint64 step() const { return trainer->position().step; }
    /// False at step 0, and for an interval of 0.
    [[nodiscard]] bool isAtMultipleOf(const Setting<qint64>& interval) const;
    /// The present state, as a checkpoint of the run `name` with a thumbnail of `preview`.
    [[nodiscard]] workspace::Checkpoint checkpoint(const QString& name, const std::optional<Preview>& preview) const;
};

/// 0 if there is no limit.
[[nodiscard]] double secondsAllowed(const Settings& settings);
[[nodiscard]] bool isFinished(const Settings& settings, qint64 step, double trainedSeconds);

struct SteeringScore {
    double value = 0;
    Better better = Better::Higher;
};

/// Of the `scores` of `step`, the one that steers a schedule. Only a regular validation has one.
[[nodiscard]] std::optional<SteeringScore> steeringScore(const engine::Task& task, const Settings& settings,
                                                         qint64 step, const NamedValues& scores);

/// With a trainer that is not yet started.
[[nodiscard]] OpenRun withTrainer(RunSetup setup);

/// Brings `record` in line with the setup, and marks it as running.
void describeIn(workspace::RunRecord& record, const RunSetup& setup);

/// Gives `run` a new folder, whole or not at all: its record, preview samples, unsaved snapshots and present state, and
/// as much history up to its step as can be read from `earlier`, followed by `unwritten`.
void createFolder(OpenRun& run, const workspace::Workspace& workspace, const QString& name,
                  const std::optional<workspace::RunFolder>& earlier, const HistoryChunk& unwritten = {});

/// Writes the state into the run's record, if the folder is still the run's own and can be written. Returns why not.
Message recordState(const OpenRun& run, RunState state, const Message& failure = {});
/// Likewise for the last one, where a failure is worth a warning.
void recordEnd(const OpenRun& run, Ended& ended, Journal& journal);

} // namespace stoker::app
