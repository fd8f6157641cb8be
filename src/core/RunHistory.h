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
};

struct ValidationRecord {
    qint64 step = 0;
    NamedValues scores = {};
    QString baselineName = {}; ///< "bicubic", or empty if the task has no baseline.
    NamedValues baseline = {};
};

/// All but Log are marked on the plots.
enum class EventKind { Log, Checkpoint, Resumed, SettingChanged, RateLowered, RolledBack };

struct RunEvent {
    qint64 step = 0;
    EventKind kind = EventKind::Log;
    Severity severity = Severity::Note;
    Message message = {};
    QDateTime time = QDateTime::currentDateTimeUtc();
};

/// A stretch of a run's history, each list in order.
struct HistoryChunk {
    std::vector<StepRecord> steps = {};
    std::vector<ValidationRecord> validations = {};
    std::vector<RunEvent> events = {};
};

} // namespace stoker
