#pragma once

#include "cli/Subcommand.h"

#include <memory>

namespace stoker::cli {

/// Prints the events of one sitting. Its calls throw as Console's do.
class TrainingReport {
public:
    TrainingReport() = default;
    virtual ~TrainingReport() = default;
    Q_DISABLE_COPY_MOVE(TrainingReport)

    virtual void print(const app::Started& started) = 0;
    virtual void print(const RunStatus& status) = 0;
    virtual void print(const app::Saved& saved) = 0;
    virtual void print(const app::Moved& moved) = 0;
    virtual void print(const ValidationRecord& validation) = 0;
    virtual void print(const Finding& finding) = 0;
    /// Only for a run that had started.
    virtual void print(const app::Ended& ended) = 0;
};

[[nodiscard]] std::unique_ptr<TrainingReport> makeJsonReport(Console& console);
/// `invocation` outlives the report.
[[nodiscard]] std::unique_ptr<TrainingReport> makeTextReport(const Invocation& invocation);

} // namespace stoker::cli
