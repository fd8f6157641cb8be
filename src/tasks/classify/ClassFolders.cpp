#include "tasks/classify/ClassFolders.h"

#include "data/FolderWalk.h"
#include "data/Images.h"

#include <QDir>
#include <QRegularExpression>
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

QString Splits::*splitCalled(const QString& name)
{
    static const QRegularExpression form(
        R"(\A(?:\w+[_ -])?(train(?:ing)?|val(?:id|idation)?|test(?:ing)?)(?:[_ -]?(?:set|data|images))?\z)");
    const QString word = form.match(name.toLower()).captured(1);
    return word.isEmpty()             ? nullptr
           : word.startsWith("train") ? &Splits::training
           : word.startsWith("val")   ? &Splits::validation
                                      : &Splits::test;
}

Splits splitsIn(const QString& folder)
{
    Splits splits;
    const QFileInfoList subfolders = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    for (const QFileInfo& subfolder : subfolders) {
        // An archive is often unpacked into a folder of its own name.
        const QFileInfo inner(subfolder.filePath() + u'/' + subfolder.fileName());
        if (const auto part = splitCalled(subfolder.fileName()))
            splits.*part =
                (inner.isDir() && QDir(subfolder.filePath()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size() == 1
                     ? inner
                     : subfolder)
                    .filePath();
    }
    // A class of vehicles may be called train, but it has no folders for classes of its own.
    const bool isSplit = !splits.training.isEmpty() && !QDir(splits.training).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot)
                         && (subfolders.size() == 1 || !splits.validation.isEmpty() || !splits.test.isEmpty());
    return isSplit ? splits : Splits();
}

} // namespace stoker::classify
