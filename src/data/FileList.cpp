#include "data/FileList.h"

#include "core/Activity.h"
#include "core/Error.h"
#include "core/Random.h"

#include <QDir>

#include <algorithm>
#include <filesystem>
#include <set>

namespace stoker::data {

namespace {

Message garbledName(const QString& path)
{
    return Message("%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.", path);
}

void requireLocation(const QString& location, const QString& field)
{
    if (QFileInfo::exists(location))
        return;
    throw Error(location.contains(QChar::ReplacementCharacter)
                    ? garbledName(location)
                    : Message("%1 does not exist. Check the path, and that its disk is mounted.", location),
                field);
}

struct FolderWalk {
    const FileKind& kind;
    const QString& field;
    const Progress& progress;
    std::vector<DataFile> files = {};
    std::set<QString> visited = {};
    Findings skipped = {};

    /// Qt passes over such names without a word.
    void noteGarbledNames(const QString& folder)
    {
        std::error_code error;
        std::filesystem::directory_iterator entry(QFile::encodeName(folder).toStdString(), error);
        for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
            const QByteArray bytes(entry->path().filename().c_str());
            const QString name = QFile::decodeName(bytes);
            if (QFile::encodeName(name) != bytes && (kind.matches(name) || entry->is_directory(error)))
                skipped.push_back({Severity::Warning, garbledName(folder + u'/' + name), folder + u'/' + name});
        }
    }

    void enter(const QFileInfo& folder, const QString& prefix, int depth)
    {
        if (depth > kMaxFolderDepth) {
            throw Error(Message("%1 lies more than %2 folders deep. Name a folder nearer to the files.",
                                folder.filePath(), kMaxFolderDepth),
                        field);
        }
        const Activity activity(Message("listing %1", folder.filePath()));
        if (!visited.insert(folder.canonicalFilePath()).second)
            return;
        if (!folder.isReadable() || !folder.isExecutable()) {
            const Message refusal("Cannot read the folder %1. Check its permissions.", folder.filePath());
            if (depth == 0)
                throw Error(refusal, field);
            skipped.push_back({Severity::Warning, Message("%1 It is skipped.", refusal), folder.filePath()});
            return;
        }
        noteGarbledNames(folder.filePath());

        // System takes in dead links, so that they are reported and not passed over.
        constexpr auto kVisible = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
        const QFileInfoList entries = QDir(folder.filePath()).entryInfoList(kVisible, QDir::Name);
        for (const QFileInfo& entry : entries) {
            progress.report(std::ssize(files), 0);
            if (entry.isDir())
                enter(entry, prefix + entry.fileName() + u'/', depth + 1);
            else if (kind.matches(entry.fileName()))
                files.push_back({entry.filePath(), prefix + entry.fileName(), entry.size()});
        }
    }
};

} // namespace

std::vector<DataFile> listFiles(const QStringList& locations, const FileKind& kind, const QString& field,
                                const Progress& progress, Findings* skipped)
{
    std::vector<DataFile> files;
    for (const QString& location : locations) {
        requireLocation(location, field);
        const QFileInfo info(location);
        if (!info.isDir()) {
            files.push_back({location, info.fileName(), info.size()});
            continue;
        }
        FolderWalk walk{kind, field, progress};
        walk.enter(info, {}, 0);
        if (walk.files.empty() && !walk.skipped.empty())
            throw Error(walk.skipped.front().message, field);
        if (skipped)
            skipped->insert(skipped->end(), walk.skipped.begin(), walk.skipped.end());
        if (walk.files.empty())
            throw Error(Message("The folder %1 holds no %2. Choose another folder.", location, kind.plural), field);
        std::ranges::sort(walk.files, {}, &DataFile::name);
        files.insert(files.end(), walk.files.begin(), walk.files.end());
    }
    return files;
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
