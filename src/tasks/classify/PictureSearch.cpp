#include "tasks/classify/PictureSearch.h"

#include "core/Files.h"
#include "data/FolderWalk.h"
#include "formats/ImageFile.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace stoker::classify {
namespace {

const QStringList kUsualExtensions{".jpg", ".png", ".jpeg", ".tif", ".JPG", ".JPEG", ".PNG", ".tiff", ".bmp", ".webp"};

/// A folder of a million pictures is not read to its end.
QStringList firstSubfolders(const QString& folder)
{
    constexpr int kMostEntries = 2000;
    QStringList paths;
    QDirIterator entries(folder, QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot);
    for (int count = 0; count < kMostEntries && entries.hasNext(); ++count) {
        if (const QFileInfo entry = entries.nextFileInfo(); entry.isDir() && !data::isSideFolder(entry.fileName()))
            paths << entry.filePath();
    }
    paths.sort();
    return paths;
}

std::vector<PictureReading> readingsIn(const QString& folder, const QStringList& names)
{
    const bool hasFolders =
        std::ranges::any_of(names, [](const QString& name) { return name.contains(u'/') || name.contains(u'\\'); });
    const bool hasExtensions = std::ranges::any_of(names, formats::hasImageExtension);
    std::vector<PictureReading> readings;
    for (const qsizetype parts : hasFolders ? QList<qsizetype>{0, 3, 2, 1} : QList<qsizetype>{0}) {
        for (const QString& extension :
             hasExtensions ? QStringList{QString()} : QStringList{QString()} + kUsualExtensions)
            readings.push_back({folder, extension, parts});
    }
    return readings;
}

} // namespace

QString PictureReading::pathOf(const QString& name) const
{
    const QString path = QString(name).replace(u'\\', u'/');
    return absolutePath(
        (partsKept > 0 ? path.section(u'/', -partsKept, -1, QString::SectionSkipEmpty) : path) + extension, folder);
}

QString PictureReading::existingPathOf(const QString& name) const
{
    QString path = pathOf(name);
    if (QFileInfo::exists(path))
        return path;
    // File systems and spreadsheets differ in how they spell an accent.
    QStringList others{path.normalized(QString::NormalizationForm_C), path.normalized(QString::NormalizationForm_D)};
    for (const QString& other : extension.isEmpty() ? QStringList() : kUsualExtensions + QStringList{QString()})
        others << path.chopped(extension.size()) + other;
    const auto existing =
        std::ranges::find_if(std::as_const(others), [](const QString& other) { return QFileInfo(other).isFile(); });
    return existing == others.cend() ? path : *existing;
}

QStringList foldersAround(const QString& table)
{
    constexpr qsizetype kMostFolders = 100;
    constexpr int kFoldersAbove = 3;
    const QString own = QFileInfo(table).absolutePath();
    QStringList folders = QStringList{own} + firstSubfolders(own).mid(0, kMostFolders);
    for (qsizetype index = 1, children = folders.size(); index < children && folders.size() < kMostFolders; ++index)
        folders << firstSubfolders(folders[index]).mid(0, kMostFolders);
    QString above = own;
    for (int level = 0; level < kFoldersAbove; ++level)
        folders << (above = absolutePath("..", above));
    folders << firstSubfolders(absolutePath("..", own)).mid(0, kMostFolders);
    folders.removeDuplicates();
    return folders;
}

PictureReading bestPictureReading(const QStringList& names, const QStringList& folders, const QString& table)
{
    // Of train/ and test/, train.csv means the first.
    const QString topic = QFileInfo(table).baseName().section(u'_', 0, 0);
    const auto isNamesake = [&](const PictureReading& reading) {
        return QFileInfo(reading.folder).fileName().contains(topic, Qt::CaseInsensitive);
    };
    PictureReading best{folders.first()};
    for (const QString& folder : folders) {
        for (PictureReading reading : readingsIn(folder, names)) {
            reading.found = std::ranges::count_if(
                names, [&](const QString& name) { return QFileInfo(reading.pathOf(name)).isFile(); });
            const bool ties = reading.found > 0 && reading.found == best.found && best.folder != folder
                              && best.folder != folders.first()
                              && std::ranges::none_of(names, [&](const QString& name) {
                                     return reading.pathOf(name) == best.pathOf(name);
                                 });
            if (reading.found > best.found || (ties && isNamesake(reading) && !isNamesake(best)))
                best = reading;
            else if (ties && isNamesake(reading) == isNamesake(best))
                best.rivalFolder = folder;
        }
        if (best.found == names.size() && best.folder == folders.first())
            break;
    }
    return best;
}

} // namespace stoker::classify
