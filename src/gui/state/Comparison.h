#pragma once

#include "gui/state/WatchedRun.h"

namespace stoker::gui {

/// The runs that are shown side by side.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// More curves than this cannot be told apart.
    static constexpr qsizetype kMostRuns = 24;

    using QObject::QObject;

    /// Keeps what it knows of those that it has already.
    void setRuns(const std::vector<RunSummary>& runs);
    void take(const WorkspaceNews& news);

    [[nodiscard]] const std::vector<std::unique_ptr<WatchedRun>>& runs() const { return m_runs; }
    [[nodiscard]] QStringList names() const;

Q_SIGNALS:
    void changed();

private:
    std::vector<std::unique_ptr<WatchedRun>> m_runs;
};

} // namespace stoker::gui
