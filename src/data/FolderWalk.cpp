#include "data/FolderWalk.h"

#include "core/Activity.h"
#include "data/Parallel.h"

#include <QFile>
#include <QFileInfo>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <set>

namespace stoker::data {
namespace {

/// Files that would pass for data by their content: backups, unfinished downloads, and cameras' raw files, which
/// begin like a TIFF.
bool isSideExtension(const QString& extension)
{
    static const QStringList extensions =
        QString("bak orig old tmp part partial crdownload download thm ico 3fr arw cr2 dng erf iiq nef nrw pef sr2 srw")
            .split(u' ');
    return extension.endsWith(u'~') || extensions.contains(extension);
}

QString extensionOf(const QString& fileName)
{
    const qsizetype dot = fileName.lastIndexOf(u'.');
    return dot < 0 ? QString() : fileName.mid(dot + 1).toLower();
}

struct FolderWalk {
    const QString root; ///< Ends in a slash.
    const FileKind& kind;
    const QString& field;
    const Progress& progress;
    Findings& skipped;
    std::vector<DataFile> files = {};
    std::map<QString, QStringList> strangers = {}; ///< The other files, by extension.
    std::set<std::pair<dev_t, ino_t>> visited = {};

    void skip(const Message& why, const QString& path)
    {
        skipped.push_back(
            {.severity = Severity::Warning, .message = why, .file = path, .problem = Problem::Unreadable});
    }

    /// Most entries say what they are, which spares a million files a call each.
    [[nodiscard]] bool isFolder(DIR* folder, const dirent& entry, const QString& name) const
    {
        if (entry.d_type != DT_UNKNOWN && entry.d_type != DT_LNK)
            return entry.d_type == DT_DIR;
        struct stat status = {};
        return !kind.matches(name) && ::fstatat(::dirfd(folder), entry.d_name, &status, 0) == 0
               && S_ISDIR(status.st_mode);
    }

    /// Notes the files, and returns the names of the subfolders.
    QStringList read(DIR* folder, const QString& prefix)
    {
        constexpr qint64 kEntriesPerReport = 1024;
        QStringList subfolders;
        for (qint64 count = 0;; ++count) {
            if (count % kEntriesPerReport == 0)
                progress.report(std::ssize(files), 0);
            errno = 0;
            const dirent* entry = ::readdir(folder);
            if (entry == nullptr && errno != 0)
                throw StorageError(Message("Cannot list the folder %1: %2.", root + prefix, qt_error_string(errno)),
                                   field);
            if (entry == nullptr)
                return subfolders;
            if (entry->d_name[0] == '.')
                continue;
            const QString name = QFile::decodeName(entry->d_name);
            const bool descends = isFolder(folder, *entry, name);
            if (name.contains(QChar::ReplacementCharacter) && QFile::encodeName(name) != entry->d_name) {
                if (descends || kind.matches(name))
                    skip(garbledName(root + prefix + name), root + prefix + name);
            } else if (descends) {
                subfolders << name;
            } else if (kind.matches(name)) {
                files.push_back({root, prefix + name});
            } else if (kind.recognises) {
                strangers[extensionOf(name)] << prefix + name;
            }
        }
    }

    void enter(const QString& prefix, int depth)
    {
        const QString path = (root + prefix).chopped(root.size() + prefix.size() > 1 ? 1 : 0);
        if (depth > kMaxFolderDepth) {
            throw Error(
                Message("%1 lies more than %2 folders deep. Name a folder nearer to the files.", path, kMaxFolderDepth),
                field);
        }
        QStringList subfolders;
        {
            const Activity activity(Message("listing %1", path));
            const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir(QFile::encodeName(path)), &::closedir);
            struct stat status = {};
            if (!folder || ::fstatat(::dirfd(folder.get()), ".", &status, 0) != 0) {
                const Message refusal("Cannot read the folder %1. Check its permissions.", path);
                if (depth == 0)
                    throw Error(refusal, field);
                return skip(Message("%1 It is skipped.", refusal), path);
            }
            if (!visited.emplace(status.st_dev, status.st_ino).second)
                return;
            subfolders = read(folder.get(), prefix);
        }
        // In order, since a folder that two links lead to takes the first one's name.
        subfolders.sort();
        for (const QString& name : subfolders) {
            if (!isSideFolder(name))
                enter(prefix + name + u'/', depth + 1);
        }
    }

    [[nodiscard]] bool recognises(const QString& name) const
    {
        const Activity activity(Message("reading %1", root + name));
        QFile file(root + name);
        return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)
               && kind.recognises(file.read(kSniffedBytes));
    }

    /// Takes the files that are data under another name. Of a crowd with one extension, such as captions, a few speak
    /// for all.
    void adoptStrangers()
    {
        constexpr qsizetype kSpeakers = 200;
        QStringList candidates;
        for (auto& [extension, names] : strangers) {
            if (isSideExtension(extension))
                continue;
            names.sort();
            bool promising = names.size() <= kSpeakers;
            for (qsizetype speaker = 0; speaker < kSpeakers && !promising; ++speaker)
                promising = recognises(names[speaker * names.size() / kSpeakers]);
            if (promising)
                candidates << names;
        }
        std::vector<char> adopted(candidates.size());
        forEachInParallel(
            candidates.size(), kReadingThreads,
            [&](qint64 index) { adopted[index] = recognises(candidates.at(index)) ? 1 : 0; }, progress);
        for (qsizetype index = 0; index < candidates.size(); ++index) {
            if (adopted[index] != 0)
                files.push_back({root, candidates[index]});
        }
    }

    void warnOfUnread() const
    {
        for (const auto& [extension, names] : strangers) {
            if (kind.unreadExtensions.contains(extension) && !recognises(names.first())) {
                skipped.push_back(
                    {Severity::Warning,
                     Message("Files in a format that Stoker does not read: %1, such as %2. Convert them to %3.",
                             names.size(), root + names.first(), kind.plural),
                     root + names.first()});
            }
        }
    }
};

} // namespace

std::vector<DataFile> walkFolder(const QString& folder, const FileKind& kind, const QString& field,
                                 const Progress& progress, Findings& skipped)
{
    FolderWalk walk{folder.endsWith(u'/') ? folder : folder + u'/', kind, field, progress, skipped};
    walk.enter({}, 0);
    walk.adoptStrangers();
    walk.warnOfUnread();
    return std::move(walk.files);
}

bool isSideFolder(const QString& name)
{
    static constexpr std::array kNames{
        u"__MACOSX", u"@eaDir", u"#recycle", u"$RECYCLE.BIN", u"System Volume Information", u"lost+found"};
    return std::ranges::any_of(kNames, [&](QStringView side) { return name.compare(side, Qt::CaseInsensitive) == 0; });
}

Message garbledName(const QString& path)
{
    return Message("%1 cannot be used, since its name is not UTF-8. Rename it, for example with convmv.", path);
}

} // namespace stoker::data
