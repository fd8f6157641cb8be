#include "core/Files.h"

#include "core/Activity.h"
#include "core/Error.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStringDecoder>

#include <fcntl.h>
#include <iconv.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>

namespace stoker {

namespace {

[[noreturn]] void failToWrite(const QString& path, int code)
{
    throw StorageError(Message("Cannot write %1: %2. Check that the folder exists, is yours and has room.", path,
                               qt_error_string(code)));
}

void syncFolderOf(const QString& path)
{
    const int folder = ::open(QFile::encodeName(QFileInfo(path).absolutePath()), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        failToWrite(path, errno);
    const auto close = qScopeGuard([folder] { ::close(folder); });
    // Some network file systems cannot sync a folder, and say so with EINVAL.
    if (::fsync(folder) != 0 && errno != EINVAL)
        failToWrite(path, errno);
}

void writeAll(int file, QByteArrayView bytes, const QString& path)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            failToWrite(path, errno);
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
}

void moveIntoPlace(const QString& from, const QString& to, IfExists ifExists)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    const unsigned flags = ifExists == IfExists::Fail ? RENAME_NOREPLACE : 0;
    int result = ::renameat2(AT_FDCWD, source, AT_FDCWD, target, flags);
    if (result != 0 && (errno == EINVAL || errno == ENOSYS)) { // NFS, FUSE and WSL's drives lack the flag.
        if (ifExists == IfExists::Fail && QFileInfo::exists(to))
            errno = EEXIST;
        else
            result = ::rename(source, target);
    }
    if (result != 0 && errno == EEXIST)
        throw StorageError(Message("%1 already exists, and was left as it is.", to));
    if (result != 0)
        failToWrite(to, errno);
    // What did not become durable must not stand in the way of the next attempt.
    auto undo = qScopeGuard([&] {
        if (ifExists == IfExists::Fail)
            ::rename(target, source);
    });
    syncFolderOf(to);
    undo.dismiss();
}

QString temporaryIn(const QDir& folder)
{
    return folder.filePath("." + QString::number(QRandomGenerator::system()->generate64(), 36) + ".tmp");
}

/// What Excel and older editors write in the Americas and western Europe. Bytes that it leaves undefined end the
/// conversion.
std::optional<QByteArray> windows1252ToUtf8(QByteArray bytes)
{
    iconv_t converter = ::iconv_open("UTF-8", "CP1252");
    if (reinterpret_cast<qintptr>(converter) == -1)
        return std::nullopt;
    const auto close = qScopeGuard([&] { ::iconv_close(converter); });
    QByteArray utf8(3 * bytes.size(), Qt::Uninitialized);
    char* from = bytes.data();
    char* to = utf8.data();
    auto left = static_cast<size_t>(bytes.size());
    auto room = static_cast<size_t>(utf8.size());
    ::iconv(converter, &from, &left, &to, &room);
    return left == 0 ? std::optional(utf8.chopped(static_cast<qsizetype>(room))) : std::nullopt;
}

} // namespace

QByteArray readFile(const QString& path, qint64 maxBytes)
{
    const Activity activity(Message("reading %1", path));
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) // Opening a pipe would wait for ever.
        throw StorageError(Message("Cannot read %1: it is not a file.", path));
    if (info.size() > maxBytes) {
        throw Error(Message("%1 is %2, over the limit of %3.", path, ByteCount{info.size()}, ByteCount{maxBytes}),
                    Problem::TooLarge, path);
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw StorageError(Message("Cannot read %1: %2.", path, file.errorString()));
    return bytes;
}

QString decodeText(const QByteArray& bytes, const QString& sourceName)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (decoder.hasError()) {
        const qint64 line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        throw Error(Message("%1, line %2: this is not UTF-8 text. Save the file as UTF-8.", sourceName, line));
    }
    return text;
}

TypedText decodeTypedText(const QByteArray& bytes, const QString& sourceName)
{
    if (QStringConverter::encodingForData(bytes) || bytes.isValidUtf8())
        return {decodeText(bytes, sourceName)};
    return {decodeText(windows1252ToUtf8(bytes).value_or(bytes), sourceName), true};
}

void writeDurably(const QString& path, const std::vector<QByteArrayView>& parts, IfExists ifExists)
{
    const Activity activity(Message("writing %1", path));
    const QString temporary = temporaryIn(QFileInfo(path).dir());
    const int file = ::open(QFile::encodeName(temporary), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        failToWrite(path, errno);
    auto discard = qScopeGuard([&] { QFile::remove(temporary); });
    {
        const auto close = qScopeGuard([file] { ::close(file); });
        for (const QByteArrayView part : parts)
            writeAll(file, part, path);
        if (::fsync(file) != 0)
            failToWrite(path, errno);
    }
    moveIntoPlace(temporary, path, ifExists);
    discard.dismiss();
}

PendingFile::PendingFile(const QString& folder)
    : QFile(temporaryIn(folder))
{
    if (!open(ReadWrite | NewOnly))
        throw StorageError(Message("Cannot write in %1: %2.", folder, errorString()));
}

PendingFile::~PendingFile()
{
    remove();
}

bool PendingFile::hasContentOf(const QString& path)
{
    constexpr qint64 kChunkBytes = 1 << 20;
    QFile other(path);
    bool isEqual = QFileInfo(path).isFile() && other.size() == size() && other.open(ReadOnly) && seek(0);
    while (isEqual && !atEnd()) {
        const QByteArray chunk = read(kChunkBytes);
        isEqual = !chunk.isEmpty() && chunk == other.read(kChunkBytes);
    }
    return isEqual;
}

void PendingFile::keepAs(const QString& path)
{
    const Activity activity(Message("writing %1", path));
    if (error() != NoError || !flush())
        throw StorageError(Message("Cannot write %1: %2.", path, errorString()));
    if (::fsync(handle()) != 0)
        failToWrite(path, errno);
    moveIntoPlace(fileName(), path, IfExists::Fail);
}

void renameDurably(const QString& from, const QString& to)
{
    moveIntoPlace(from, to, IfExists::Fail);
}

void makeFolder(const QString& path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return;
    if (!QFileInfo::exists(folder.absolutePath()))
        makeFolder(folder.absolutePath());
    if (const int code = ::mkdir(QFile::encodeName(path), 0777) == 0 ? 0 : errno;
        code != 0 && !QFileInfo(path).isDir()) {
        throw StorageError(Message("Cannot create the folder %1: %2. Choose a place that you can write to.", path,
                                   qt_error_string(code)));
    }
    syncFolderOf(path);
}

QString absolutePath(const QString& typed, const QString& baseFolder)
{
    const QString path = typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
    // Not QDir::absoluteFilePath(), which takes a leading colon for a Qt resource.
    return QDir::cleanPath(path.startsWith(u'/') ? path : QDir(baseFolder).absolutePath() + u'/' + path);
}

} // namespace stoker
