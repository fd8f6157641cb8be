#include "gui/models/JobListModel.h"

#include "gui/style/Wording.h"

namespace stoker::gui {

void JobListModel::setQueue(const app::QueueStatus& queue, const Message& problem, const RunListModel& runs)
{
    m_queue = queue;
    m_problem = problem;
    std::vector<ListedJob> listed;
    for (qsizetype place = 0; place < std::ssize(queue.jobs); ++place) {
        const app::Job& job = queue.jobs[place];
        if (job.state == RunState::Completed || (job.state == RunState::Stopped && job.hasBegun))
            continue;
        const RunSummary* run = runs.find(job.name);
        const QString step = !run ? QString()
                             : run->steps > 0 && isLive(job.state)
                                 ? tr("%1 of %2").arg(countText(run->step), countText(run->steps))
                                 : countText(run->step);
        const bool wasSaved = job.state == RunState::Interrupted && job.failure.isEmpty();
        const QString state = job.isWaiting() && queue.isRunning && job.failure.isEmpty() ? tr("Waits for a device")
                              : wasSaved                                                  ? tr("To be resumed")
                                                                                          : describe(job.state).text();
        listed.push_back({job,
                          !job.waitsFor.isEmpty()
                              ? job.remark().text()
                              : joinParts({state, job.failure.isEmpty() ? step : job.failure.text()}),
                          place});
    }
    setRows(listed);
}

QVariant JobListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ListedJob& listed = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return listed.job.name;
    case Qt::ToolTipRole: {
        QStringList lines{listed.job.name, listed.detail};
        for (const Assignment& change :
             std::visit([](const auto& request) { return request.changes; }, listed.job.request))
            lines << change.key + u'=' + change.text;
        return plainToolTip(lines.join(u'\n'));
    }
    case Qt::AccessibleDescriptionRole:
    case RunListModel::DetailRole:
        return listed.detail;
    case RunListModel::StateRole:
        return static_cast<int>(listed.job.state);
    default:
        return {};
    }
}

} // namespace stoker::gui
