#include "gui/pages/DataPage.h"

#include "gui/style/Wording.h"
#include "gui/widgets/WrappingDelegate.h"
#include "ui_DataPage.h"

#include <QHeaderView>

namespace stoker::gui {

DataPage::DataPage(Workbench& workbench)
    : RunView(workbench)
    , m_ui(std::make_unique<Ui::DataPage>())
{
    m_ui->setupUi(this);
    QTreeView* table = m_ui->findingsTable;
    table->setModel(&m_findings);
    table->setItemDelegateForColumn(FindingsModel::MessageColumn, new WrappingDelegate(table));
    table->header()->setSectionsMovable(false);
    table->setColumnWidth(FindingsModel::KindColumn, fontMetrics().height() * 7);
    table->setColumnWidth(FindingsModel::FileColumn, fontMetrics().height() * 9);

    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& current) {
        m_ui->findingDetail->say(current.isValid() ? m_findings.at(current.row()).message.text() : QString(),
                                 Severity::Note);
    });
    connect(m_ui->checkButton, &QPushButton::clicked, this, [this] {
        if (!m_checker.isBusy() || m_depth == app::Depth::Quick)
            return check(app::Depth::Thorough);
        m_checker.cancel();
        m_ui->checkState->setText(tr("The full check was cancelled."));
    });
    connect(&m_checker, &Worker::busyChanged, this, &DataPage::showButton);
    connect(&m_checker, &Worker::progressed, this,
            [this](int percent) { m_ui->checkState->setText(tr("Checking… %1").arg(percentText(percent))); });
    connect(&run(), &WatchedRun::opened, this, &DataPage::forget);
    connect(&run(), &WatchedRun::factsChanged, this, &DataPage::refreshIfVisible);
    connect(&run(), &WatchedRun::statusChanged, this, [this] {
        if (isVisible())
            showCache();
    });
}

DataPage::~DataPage() = default;

void DataPage::refresh()
{
    showCache();
    const Settings settings = run().facts().details.settings.withPrefix(QStringLiteral("data."));
    if (!settings.values().empty() && std::exchange(m_checkedSettings, settings) != settings)
        check(app::Depth::Quick);
}

void DataPage::forget()
{
    m_checker.cancel();
    m_checkedSettings.reset();
    m_findings.setFindings({});
    m_ui->findingDetail->dismiss();
    m_ui->counts->setText({});
    m_ui->checkState->setText({});
    Outlook().showSamplesIn(*m_ui->dataSamples);
}

void DataPage::check(app::Depth depth)
{
    m_depth = depth;
    m_ui->checkState->setText(tr("Checking…"));
    m_checker.replace([path = workbench().library().path(), name = run().name(), depth](
                          const Progress& progress) { return Outlook(app::examineRun(path, name, depth, progress)); },
                      [this, depth](const Outlook& outlook) { showOutlook(outlook, depth); },
                      [this](const Error& error) { m_ui->checkState->setText(error.message().text()); });
}

void DataPage::showOutlook(const Outlook& outlook, app::Depth depth)
{
    const Findings& findings = outlook.examination.findings;
    const bool isClean =
        std::ranges::all_of(findings, [](const Finding& finding) { return finding.severity == Severity::Note; });
    m_ui->counts->setText(outlook.examination.usable > 0 ? outlook.counts() : tr("This data cannot be used"));
    if (depth == app::Depth::Quick)
        m_ui->checkState->setText(isClean ? tr("The files' headers show no problem.") : tr("From the files' headers."));
    else
        m_ui->checkState->setText(isClean ? tr("Every file was decoded, and none has a problem.")
                                          : tr("Every file was decoded."));
    m_findings.setFindings(findings);
    m_ui->findingDetail->dismiss();
    outlook.showSamplesIn(*m_ui->dataSamples);
}

void DataPage::showButton()
{
    m_ui->checkButton->setText(m_checker.isBusy() && m_depth == app::Depth::Thorough ? tr("Cancel")
                                                                                     : tr("Check every file"));
}

void DataPage::showCache()
{
    const RunStatus* status = run().liveStatus();
    if (!status || status->loader.cache.setItems == 0)
        return m_ui->cacheState->say(tr("It fills while the run trains."), Severity::Note);

    const LoaderStatus& loader = status->loader;
    const CacheStatus& cache = loader.cache;
    QStringList lines{describe(cache).text(),
                      tr("%1 of %2 files, which take %3 decoded")
                          .arg(countText(cache.items), countText(cache.setItems), toText(ByteCount{cache.setBytes}))};
    if (loader.hitRate)
        lines << tr("%1 of the samples need no decoding").arg(percentText(100 * *loader.hitRate));
    m_ui->cacheState->say(lines.join(u'\n'), Severity::Note);
}

} // namespace stoker::gui
