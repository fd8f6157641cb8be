#pragma once

#include "gui/state/Series.h"
#include "gui/state/WorkspaceMonitor.h"

namespace stoker::gui {

/// A run's history, arranged for drawing.
struct History {
    Series loss;
    std::map<QString, Series> terms;
    Series seconds;
    std::vector<ValidationRecord> validations;
    std::vector<RunEvent> events;

    void append(const StepBlock& block);
    void append(const HistoryChunk& chunk);
};

/// The samples in each later step, if the event tells that.
[[nodiscard]] std::optional<double> samplesOfEach(const RunEvent& event);

/// All that the window knows of the selected run. Its pages read from here and keep no copy of their own.
class WatchedRun : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Forgets the former run.
    void open(const RunSummary& summary);
    void apply(const RunSummary& summary, const RunNews& news);
    /// Remembers what reading the files in full has shown.
    void setVerified(const std::vector<CheckpointInfo>& verified);

    [[nodiscard]] const QString& name() const { return m_known.summary.name; }
    [[nodiscard]] const RunSummary& summary() const { return m_known.summary; }
    [[nodiscard]] const RunFacts& facts() const { return m_known.facts; }
    [[nodiscard]] const History& history() const { return m_known.history; }
    [[nodiscard]] const app::LivePreviews& previews() const { return m_known.previews; }
    /// Of the latest validation.
    [[nodiscard]] const ValidationReport& report() const { return m_known.report; }
    [[nodiscard]] const CheckpointList& checkpointList() const { return m_known.list; }
    /// Why the run cannot be read, if so.
    [[nodiscard]] const Message& problem() const { return m_known.problem; }

    /// Null unless a process owns the run, so that old figures never pass for live ones.
    [[nodiscard]] const RunStatus* liveStatus() const;
    /// Null if there is none at that step.
    [[nodiscard]] const CheckpointInfo* checkpoint(qint64 step) const;
    /// The checkpoint from which a resume continues this run itself.
    [[nodiscard]] std::optional<qint64> newestUsableStep() const;
    /// The score that chooses the best checkpoint. Null until it is known.
    [[nodiscard]] const ScoreSpec* mainScore() const;
    /// Absent only for a run from before histories said so, and then only up to its last change of settings.
    [[nodiscard]] std::optional<double> samplesIn(qint64 step) const;
    [[nodiscard]] bool hasOwnNetwork() const;
    /// "RUN@STEP".
    [[nodiscard]] QString reference(qint64 step) const;

Q_SIGNALS:
    /// Another run is watched now. The other signals follow.
    void opened();
    /// What came before is void: another run is watched, or a resume has dropped later steps.
    void historyRestarted();
    void historyChanged();
    /// The summary, the live status or the problem may have changed.
    void statusChanged();
    void factsChanged();
    void previewsChanged();
    void reportChanged();
    void checkpointsChanged();

private:
    struct Known {
        RunSummary summary;
        RunFacts facts;
        History history;
        std::optional<RunStatus> status;
        app::LivePreviews previews;
        ValidationReport report;
        CheckpointList list;
        std::vector<CheckpointInfo> verified;
        Message problem;
    };

    void markVerified();

    Known m_known;
};

} // namespace stoker::gui
