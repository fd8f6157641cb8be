#pragma once

#include "core/Preview.h"
#include "core/RunHistory.h"
#include "core/RunStatus.h"
#include "workspace/RunFolder.h"

#include <memory>

namespace stoker::workspace {

/// Writes a run's history.sqlite and log.txt, for its owner. Create, use and destroy it on one thread.
/// Each call is one transaction; failures are StorageErrors.
class HistoryWriter {
public:
    /// Creates the history if there is none. One that is damaged is moved aside, with a warning in the new one.
    explicit HistoryWriter(const RunFolder& run);
    ~HistoryWriter();

    /// Forgets steps, validations and marks after `step`, where the run is about to go on. Log lines stay.
    void dropAfter(qint64 step);
    /// For a branch: copies the parent's history up to and including `step`. The parent may be training.
    void copyFrom(const RunFolder& parent, qint64 step);
    /// Appends `chunk`, and replaces the published status if one is given. Events also go to log.txt.
    void append(const HistoryChunk& chunk, const std::optional<RunStatus>& status);
    /// Replaces the live previews.
    void publishPreviews(qint64 step, const std::vector<Preview>& previews);
    /// Replaces that of the validation before.
    void publishReport(const ValidationReport& report);
    /// Makes all that was appended survive a power cut. Precedes each checkpoint.
    void sync();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::workspace
