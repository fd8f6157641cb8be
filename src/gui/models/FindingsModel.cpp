#include "gui/models/FindingsModel.h"

#include "gui/style/Theme.h"
#include "gui/style/Wording.h"

#include <algorithm>

namespace stoker::gui {

void FindingsModel::setFindings(Findings findings)
{
    beginResetModel();
    m_findings = std::move(findings);
    std::ranges::stable_sort(m_findings, std::greater(), &Finding::severity);
    endResetModel();
}

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
}

int FindingsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    const Finding& finding = at(index.row());
    if (role == Qt::ToolTipRole)
        return plainToolTip(finding.message.text());
    if (role == Qt::ForegroundRole && index.column() == KindColumn)
        return colors().of(finding.severity);
    if (role != Qt::DisplayRole)
        return {};

    const QString folder = finding.file.left(finding.file.lastIndexOf(u'/') + 1);
    if (index.column() == FileColumn)
        return finding.file.mid(folder.size());
    // The folder would fill the cell.
    if (index.column() == MessageColumn)
        return folder.size() > 1 ? finding.message.text().remove(folder) : finding.message.text();
    if (finding.problem != Problem::None)
        return describe(finding.problem).text();
    return finding.severity == Severity::Error     ? tr("Error")
           : finding.severity == Severity::Warning ? tr("Warning")
                                                   : tr("Note");
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Finding"), tr("File"), tr("What it means")}.value(section);
}

} // namespace stoker::gui
