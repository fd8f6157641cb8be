#include "gui/pages/LogPage.h"

#include "gui/style/Wording.h"
#include "ui_LogPage.h"

namespace stoker::gui {

LogPage::LogPage(Workbench& workbench)
    : RunView(workbench)
    , m_ui(std::make_unique<Ui::LogPage>())
{
    m_ui->setupUi(this);
    m_ui->log->setTabStopDistance(fontMetrics().height() * 10);
    connect(&run(), &WatchedRun::historyRestarted, this, [this] {
        m_ui->log->clear();
        m_eventsShown = 0;
    });
    connect(&run(), &WatchedRun::historyChanged, this, &LogPage::refreshIfVisible);
}

LogPage::~LogPage() = default;

void LogPage::refresh()
{
    const std::vector<RunEvent>& events = run().history().events;
    const auto most = static_cast<std::size_t>(m_ui->log->maximumBlockCount());
    m_eventsShown = std::max(m_eventsShown, events.size() - std::min(events.size(), most));
    QStringList lines;
    for (; m_eventsShown < events.size(); ++m_eventsShown) {
        const RunEvent& entry = events[m_eventsShown];
        lines << QStringList{entry.time.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm:ss")),
                             tr("Step %1").arg(countText(entry.step)),
                             withSeverity(entry.message.text(), entry.severity)}
                     .join(u'\t');
    }
    if (!lines.isEmpty())
        m_ui->log->appendPlainText(lines.join(u'\n'));
}

} // namespace stoker::gui
