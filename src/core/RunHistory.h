#pragma once

#include "core/Finding.h"
#include "core/Scores.h"

#include <QDateTime>

namespace stoker {

/// One finished step. Steps count from 1; a checkpoint at step n holds the state after step n.
struct StepRecord {
    qint64 step = 0;
    double loss = 0; ///< May be NaN or infinite.
    NamedValues terms = {};
    double learningRate = 0;
    double seconds = 0;     ///< The wait for data included; pauses, saves and validations not.
    double waitSeconds = 0; ///< For data.
    bool skipped = false;   ///< An update was not finite, and so not applied.
    // Parts of `seconds` which the history does not keep.
    double transferSeconds = 0;
    double exchangeSeconds = 0; ///< With other processes, the wait for them included.
    double launchSeconds =
        0; ///< The host's, while the device had no backlog. The device was idle for at most this long.
};

/// Consecutive steps, with only what plots show of them.
struct StepBlock {
    qint64 firstStep = 0;
    std::vector<float> losses = {};
    std::vector<float> seconds = {};
    std::map<QString, std::vector<float>> terms = {}; ///< Only if there are several.
    std::vector<qint64> skippedSteps = {};

    [[nodiscard]] qint64 lastStep() const { return firstStep + std::ssize(losses) - 1; }
};

/// How much a reader of a history wants to know of each step.
enum class StepDetail {
    Whole,
    Plotted ///< Far quicker for a long run, whose earlier steps then come as blocks.
};

struct ValidationRecord {
    qint64 step = 0;
    NamedValues scores = {};
    QString baselineName = {}; ///< "bicubic", or empty if the task has no baseline.
    NamedValues baseline = {};
};

enum class EventKind {
    Log,
    StepSize, ///< The first argument of its message counts the samples in each later step.
    // These are marked on the plots.
    Checkpoint,
    Resumed,
    SettingChanged,
    RateLowered,
    RolledBack
};

struct RunEvent {
    qint64 step = 0;
    EventKind kind = EventKind::Log;
    Severity severity = Severity::Note;
    Message message = {};
    QDateTime time = QDateTime::currentDateTimeUtc();

    [[nodiscard]] bool isMarked() const { return kind != EventKind::Log && kind != EventKind::StepSize; }
};

/// A stretch of a run's history, each list in order.
struct HistoryChunk {
    std::vector<StepRecord> steps = {};
    std::vector<ValidationRecord> validations = {};
    std::vector<RunEvent> events = {};
};

} // namespace stoker
