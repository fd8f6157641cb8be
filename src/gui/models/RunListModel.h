#pragma once

#include "gui/models/KeyedTableModel.h"
#include "gui/state/WorkspaceMonitor.h"

namespace stoker::gui {

struct ListedRun {
    RunSummary summary;
    QString detail; ///< "Running · 42,300 · 31.42 dB".

    [[nodiscard]] QString key() const { return summary.name; }
    [[nodiscard]] bool looksLike(const ListedRun& other) const { return detail == other.detail; }
};

/// The runs of the workspace, newest first.
class RunListModel : public KeyedTableModel<ListedRun> {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, StateRole, SearchRole };

    using KeyedTableModel::KeyedTableModel;

    void setRuns(const std::vector<RunRow>& runs);
    /// Null if there is no such run.
    [[nodiscard]] const RunSummary* find(const QString& name) const;

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace stoker::gui
