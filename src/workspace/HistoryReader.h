#pragma once

#include "core/Preview.h"
#include "core/RunHistory.h"
#include "core/RunStatus.h"

#include <memory>

namespace stoker::workspace {

/// What is new in a history since it was last read.
struct HistoryUpdate {
    bool restart = false; ///< Rows that were read before are gone, and `chunk` starts from the beginning again.
    std::vector<StepBlock> blocks = {}; ///< They precede the steps of `chunk`.
    HistoryChunk chunk = {};
    bool more = false;
    std::optional<RunStatus> status = {};              ///< If it changed.
    std::optional<std::vector<Preview>> previews = {}; ///< If they changed.
    qint64 previewStep = 0;
    std::optional<ValidationReport> report = {}; ///< If it changed.
};

/// Follows a history.sqlite, which any process may be writing, and which may lie in a folder that cannot be written.
/// One that is not there yet reads as empty. Create, use and destroy it on one thread.
class HistoryReader {
public:
    /// The most steps, validations or events that one read() returns.
    static constexpr qint64 kRowsPerRead = 20'000;

    explicit HistoryReader(QString path, StepDetail detail = StepDetail::Whole);
    ~HistoryReader();

    /// Throws Error if the file is damaged or of a newer format; nothing is skipped by a call that throws.
    [[nodiscard]] HistoryUpdate read();
    /// 0 if there is none. Throws like read().
    [[nodiscard]] qint64 lastStep();
    /// The last that was published, if any. Throws like read().
    [[nodiscard]] std::optional<RunStatus> status();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::workspace
