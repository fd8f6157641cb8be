#include "gui/models/CheckpointModel.h"

#include "gui/style/Theme.h"
#include "gui/style/Wording.h"

#include <QGuiApplication>
#include <QPixmapCache>

namespace stoker::gui {
namespace {

constexpr int kColumnsBeforeScores = 2;
constexpr int kColumnsAfterScores = 3;

QPixmap thumbnailOf(const CheckpointInfo& info)
{
    const QString cacheKey = QStringLiteral("thumbnail:%1").arg(qHash(info.thumbnailPng));
    QPixmap pixmap;
    if (!QPixmapCache::find(cacheKey, &pixmap) && pixmap.loadFromData(info.thumbnailPng, "PNG")) {
        const qreal density = qGuiApp->devicePixelRatio();
        const int side = qRound(CheckpointModel::kThumbnailSide * density);
        pixmap = pixmap.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        pixmap.setDevicePixelRatio(density);
        QPixmapCache::insert(cacheKey, pixmap);
    }
    return pixmap;
}

} // namespace

bool ListedCheckpoint::looksLike(const ListedCheckpoint& other) const
{
    return age == other.age && remarks == other.remarks && info.saved == other.info.saved
           && info.scores.size() == other.info.scores.size() && info.thumbnailPng == other.info.thumbnailPng;
}

void CheckpointModel::setScores(const std::vector<ScoreSpec>& scores)
{
    if (std::ranges::equal(scores, m_scores, {}, &ScoreSpec::key, &ScoreSpec::key))
        return;
    beginResetModel();
    m_scores = scores;
    endResetModel();
}

void CheckpointModel::setCheckpoints(const std::vector<CheckpointInfo>& checkpoints)
{
    const QDateTime now = QDateTime::currentDateTime();
    std::vector<ListedCheckpoint> listed;
    for (const CheckpointInfo& info : checkpoints)
        listed.push_back({info, ageText(info.saved, now), remarks(info)});
    setRows(listed);
}

QString CheckpointModel::remarks(const CheckpointInfo& info)
{
    QStringList parts;
    for (const KeepReason reason : info.keptBecause) {
        if (reason != KeepReason::Noted)
            parts << describe(reason).text();
    }
    if (info.keptBecause.empty())
        return tr("Goes at the next save");
    // A row has room for two short lines.
    const QString second = joinParts(parts.mid(2) << info.note.simplified());
    return (joinParts(parts.mid(0, 2)) + QChar::LineSeparator + second).trimmed();
}

CheckpointModel::Field CheckpointModel::fieldOf(int column) const
{
    if (column < kColumnsBeforeScores)
        return column == 0 ? Field::Thumbnail : Field::Step;
    switch (columnCount() - column) {
    case 1:
        return Field::Remarks;
    case 2:
        return Field::Size;
    case kColumnsAfterScores:
        return Field::Saved;
    default:
        return Field::Score;
    }
}

int CheckpointModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : kColumnsBeforeScores + static_cast<int>(m_scores.size()) + kColumnsAfterScores;
}

QVariant CheckpointModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ListedCheckpoint& row = rowAt(index);
    const Field field = fieldOf(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cellText(row, index.column());
    case Qt::DecorationRole:
        return field == Field::Thumbnail ? thumbnailOf(row.info) : QVariant();
    case Qt::TextAlignmentRole:
        return alignment(index.column());
    case Qt::FontRole:
        return field == Field::Step ? scaledFont(1, QFont::DemiBold) : QVariant();
    case Qt::ForegroundRole:
        if (field == Field::Remarks && row.info.integrity == Integrity::Damaged)
            return colors().warning;
        return field == Field::Saved || field == Field::Size ? colors().muted : colors().text;
    case Qt::ToolTipRole:
        if (field == Field::Saved)
            return QLocale().toString(row.info.saved.toLocalTime(), QLocale::LongFormat);
        return plainToolTip(field == Field::Remarks ? joinParts({row.remarks, row.info.damage.text()})
                                                    : scoresText(m_scores, row.info.scores));
    case SortRole:
        return sortValue(row, index.column());
    case StepRole:
        return row.info.step;
    default:
        return {};
    }
}

QVariant CheckpointModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    if (role != Qt::DisplayRole)
        return {};
    switch (fieldOf(section)) {
    case Field::Thumbnail:
        return QString();
    case Field::Step:
        return tr("Step");
    case Field::Score:
        return scoreAt(section).label.text();
    case Field::Saved:
        return tr("Saved");
    case Field::Size:
        return tr("Size");
    case Field::Remarks:
        return tr("Kept because");
    }
    return {};
}

const ScoreSpec& CheckpointModel::scoreAt(int column) const
{
    return m_scores[static_cast<std::size_t>(column - kColumnsBeforeScores)];
}

std::optional<double> CheckpointModel::score(const CheckpointInfo& info, int column) const
{
    const auto found = info.scores.find(scoreAt(column).key);
    return found == info.scores.end() ? std::nullopt : std::optional(found->second);
}

QVariant CheckpointModel::cellText(const ListedCheckpoint& row, int column) const
{
    switch (fieldOf(column)) {
    case Field::Thumbnail:
        return {};
    case Field::Step:
        return countText(row.info.step);
    case Field::Score: {
        const std::optional<double> value = score(row.info, column);
        return value ? scoreAt(column).format(*value) : kNoValue;
    }
    case Field::Saved:
        return row.age;
    case Field::Size:
        return toText(ByteCount{row.info.bytes});
    case Field::Remarks:
        return row.remarks;
    }
    return {};
}

QVariant CheckpointModel::sortValue(const ListedCheckpoint& row, int column) const
{
    switch (fieldOf(column)) {
    case Field::Thumbnail:
    case Field::Step:
        return row.info.step;
    case Field::Score: {
        // A checkpoint without a score sorts as the worst.
        const double worst = std::numeric_limits<double>::max() * (scoreAt(column).better == Better::Higher ? -1 : 1);
        const double value = score(row.info, column).value_or(worst);
        return std::isnan(value) ? worst : value;
    }
    case Field::Saved:
        return row.info.saved;
    case Field::Size:
        return row.info.bytes;
    case Field::Remarks:
        return row.remarks;
    }
    return {};
}

QVariant CheckpointModel::alignment(int column) const
{
    const Field field = fieldOf(column);
    const bool isNumber = field == Field::Step || field == Field::Score || field == Field::Size;
    return static_cast<int>(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace stoker::gui
