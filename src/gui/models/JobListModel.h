#pragma once

#include "app/Queue.h"
#include "gui/models/RunListModel.h"

namespace stoker::gui {

struct ListedJob {
    app::Job job;
    QString detail;      ///< "Running · 42,300 of 100,000".
    qsizetype place = 0; ///< Among all jobs, listed or not.

    [[nodiscard]] QString key() const { return job.name; }
    [[nodiscard]] bool looksLike(const ListedJob& other) const { return detail == other.detail; }
};

/// The queue in order, in the roles of RunListModel. Jobs that have ended well are left to the list of runs.
class JobListModel : public KeyedTableModel<ListedJob> {
    Q_OBJECT

public:
    using KeyedTableModel::KeyedTableModel;

    void setQueue(const app::QueueStatus& queue, const Message& problem, const RunListModel& runs);
    [[nodiscard]] const app::QueueStatus& queue() const { return m_queue; }
    /// Why the queue cannot be read, if so.
    [[nodiscard]] const Message& problem() const { return m_problem; }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    app::QueueStatus m_queue;
    Message m_problem;
};

} // namespace stoker::gui
