#include "tasks/classify/ClassFolders.h"

#include "data/FolderWalk.h"
#include "data/Images.h"

#include <QDir>
#include <QSet>

namespace stoker::classify {

void readClassFolders(const QString& location, const QString& field, LabelledFiles& listing, const Progress& progress)
{
    std::vector<data::DataFile> files =
        data::listFiles({location}, data::imageFiles(), field, progress, &listing.findings);
    const bool hasFolders =
        std::ranges::any_of(files, [](const data::DataFile& file) { return file.name.contains(u'/'); });
    QSet<QString> classes;
    for (data::DataFile& file : files) {
        if (!hasFolders) {
            const QString own = QDir(file.folder).dirName();
            file = {file.folder.chopped(own.size() + 1), own + u'/' + file.name, file.bytes};
        }
        if (const qsizetype slash = file.name.indexOf(u'/'); slash > 0) {
            const QString name = *classes.insert(file.name.left(slash).normalized(QString::NormalizationForm_C));
            listing.items.push_back({std::move(file), name});
            continue;
        }
        listing.findings.push_back({.severity = Severity::Warning,
                                    .message = Message("%1 lies in no class's folder. It is skipped.", file.path()),
                                    .file = file.path(),
                                    .problem = Problem::Unlabelled});
        ++listing.skipped;
    }
    for (const QFileInfo& folder :
         hasFolders ? QDir(location).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot) : QFileInfoList()) {
        if (!classes.contains(folder.fileName().normalized(QString::NormalizationForm_C))
            && !data::isSideFolder(folder.fileName()))
            listing.findings.push_back(
                {Severity::Warning,
                 Message("The class “%1” is missing: %2 holds no pictures.", folder.fileName(), folder.filePath()),
                 folder.filePath()});
    }
}

Splits splitsIn(const QString& folder)
{
    Splits splits;
    const QFileInfoList subfolders = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    for (const QFileInfo& subfolder : subfolders) {
        const QString name = subfolder.fileName().toLower();
        if (name == "train" || name == "training")
            splits.training = subfolder.filePath();
        else if (name == "val" || name == "valid" || name == "validation")
            splits.validation = subfolder.filePath();
        else if (name == "test" || name == "testing")
            splits.test = subfolder.filePath();
    }
    // A class of vehicles may be called train, but it has no folders for classes of its own.
    const bool isSplit = !splits.training.isEmpty() && !QDir(splits.training).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot)
                         && (subfolders.size() == 1 || !splits.validation.isEmpty() || !splits.test.isEmpty());
    return isSplit ? splits : Splits();
}

} // namespace stoker::classify
