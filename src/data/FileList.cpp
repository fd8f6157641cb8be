#include "data/FileList.h"

#include "core/Activity.h"
#include "core/Error.h"
#include "core/Random.h"
#include "data/FolderWalk.h"
#include "data/ListFile.h"
#include "data/NameOrder.h"
#include "data/Parallel.h"

#include <QFileInfo>

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace stoker::data {

namespace {

void requireLocation(const QString& location, const QString& field)
{
    if (QFileInfo::exists(location))
        return;
    throw Error(location.contains(QChar::ReplacementCharacter)
                    ? garbledName(location)
                    : Message("%1 does not exist. Check the path, and that its disk is mounted.", location),
                field);
}

bool exists(const QString& path)
{
    return QFileInfo::exists(path);
}

std::vector<DataFile> filesInList(const QString& list, const FileKind& kind, const QString& field,
                                  const Progress& progress, Findings& skipped)
{
    QStringList listed;
    try {
        listed = readListFile(list);
    } catch (const Error& error) {
        throw Error(error.message(), field);
    }
    QStringList paths;
    for (const QString& path : listed) {
        if (!kind.matches(path) && QFileInfo(path).isDir()) {
            for (const DataFile& file : walkFolder(path, kind, field, progress, skipped))
                paths << file.path();
        } else if (!QStringView(path).sliced(path.lastIndexOf(u'/') + 1).startsWith(u'.')) {
            paths << path;
        }
    }
    paths.sort();
    const auto repeats = std::ranges::unique(paths);
    if (const qsizetype count = std::ssize(repeats); count > 0) {
        paths.resize(paths.size() - count);
        skipped.push_back({Severity::Note, Message("Repeated lines in %1, which count once: %2.", list, count), list});
    }

    if (!paths.isEmpty() && std::ranges::none_of(paths, exists)) {
        throw Error(
            Message("None of the files in the list %1 exists, such as %2. A relative path starts at the list's folder.",
                    list, paths.first()),
            field);
    }
    return nameTogether(paths);
}

qint64 readableBytes(const QString& path)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status = {};
    const bool isFile = ::stat(name.constData(), &status) == 0 && S_ISREG(status.st_mode);
    return isFile && ((status.st_mode & S_IROTH) != 0 || ::access(name.constData(), R_OK) == 0) ? status.st_size : 0;
}

std::vector<DataFile> filesAt(const QString& location, const FileKind& kind, const QString& field,
                              const Progress& progress, Findings& skipped)
{
    requireLocation(location, field);
    const QFileInfo info(location);
    if (!info.isDir() && (kind.matches(location) || !isListFile(location)))
        return {{location.chopped(info.fileName().size()), info.fileName()}};

    const std::size_t skippedBefore = skipped.size();
    const std::vector<DataFile> files = info.isDir() ? walkFolder(location, kind, field, progress, skipped)
                                                     : filesInList(location, kind, field, progress, skipped);
    if (files.empty() && skipped.size() > skippedBefore)
        throw Error(skipped[skippedBefore].message, field);
    if (files.empty()) {
        throw Error(info.isDir()
                        ? Message("The folder %1 holds no %2. Choose another folder.", location, kind.plural)
                        : Message("The list %1 names no %2. Put one path on each line.", location, kind.plural),
                    field);
    }
    return sortedByName(files);
}

} // namespace

std::vector<DataFile> listFiles(const QStringList& locations, const FileKind& kind, const QString& field,
                                const Progress& progress, Findings* skipped)
{
    std::vector<DataFile> files;
    Findings unheard;
    for (const QString& location : locations)
        std::ranges::move(filesAt(location, kind, field, progress, skipped ? *skipped : unheard),
                          std::back_inserter(files));
    measureSizes(files, progress);
    return files;
}

std::vector<DataFile> nameTogether(const QStringList& paths)
{
    // A mistyped path must not rename the others, and so move them across the hold-out.
    QString folder = "/";
    if (const auto first = std::ranges::find_if(paths, exists); first != paths.cend()) {
        const QString& last = *std::find_if(paths.crbegin(), paths.crend(), exists);
        const QString shared = first->left(std::ranges::mismatch(*first, last).in1 - first->cbegin());
        folder = shared.left(shared.lastIndexOf(u'/') + 1);
    }
    std::vector<DataFile> files;
    for (const QString& path : paths)
        files.push_back(path.startsWith(folder) ? DataFile{folder, path.mid(folder.size())}
                                                : DataFile{"/", path.mid(1)});
    return files;
}

void measureSizes(std::vector<DataFile>& files, const Progress& progress)
{
    constexpr qint64 kGroup = 256;
    const qint64 count = std::ssize(files);
    const auto measureGroup = [&](qint64 group) {
        const Activity activity(Message("listing %1", files[group * kGroup].folder));
        for (qint64 index = group * kGroup; index < std::min(count, (group + 1) * kGroup); ++index)
            files[index].bytes = readableBytes(files[index].path());
    };
    forEachInParallel((count + kGroup - 1) / kGroup, kReadingThreads, measureGroup, progress);
}

QString fingerprint(const std::vector<DataFile>& files)
{
    QByteArray listing;
    for (const DataFile& file : files)
        listing += file.name.toUtf8() + '\0' + QByteArray::number(file.bytes) + '\0';
    return QString("%1-%2").arg(files.size()).arg(stableHash(listing), 16, 16, QChar(u'0'));
}

std::vector<bool> holdOut(const std::vector<DataFile>& files, double share)
{
    std::vector<bool> held(files.size(), false);
    if (files.size() < 2 || share <= 0)
        return held;
    std::vector<double> lots;
    for (const DataFile& file : files) {
        lots.push_back(static_cast<double>(stableHash(file.name.toUtf8())) * 0x1p-64);
        held[lots.size() - 1] = lots.back() < share;
    }
    const auto [lowest, highest] = std::ranges::minmax_element(lots);
    held[lowest - lots.begin()] = true;
    held[highest - lots.begin()] = false;
    return held;
}

} // namespace stoker::data
