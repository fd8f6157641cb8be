#pragma once

#include <QByteArray>
#include <QByteArrayView>
#include <QFile>
#include <QString>

#include <vector>

namespace stoker {

/// The whole of a regular file. Throws StorageError if it cannot be read, and Error if it is larger than `maxBytes`.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 maxBytes);

/// A text file as editors save it: UTF-8, or what its byte-order mark says, with any line ends made "\n". Throws Error
/// with `sourceName` and the line.
[[nodiscard]] QString decodeText(const QByteArray& bytes, const QString& sourceName);

struct TypedText {
    QString text;
    bool isWindows1252 = false; ///< A guess, for bytes that are not Unicode.
};

/// Likewise, for a format that does not demand UTF-8.
[[nodiscard]] TypedText decodeTypedText(const QByteArray& bytes, const QString& sourceName);

enum class IfExists { Replace, Fail };

/// Writes `parts` in order to a hidden temporary file, syncs it, renames it and syncs the folder. After a crash or a
/// StorageError, `path` holds what it held before or the whole new content, never a mix.
void writeDurably(const QString& path, const std::vector<QByteArrayView>& parts, IfExists ifExists);

/// A hidden file that is written bit by bit, and is deleted unless it gets a name. Throws StorageError.
class PendingFile : public QFile {
public:
    explicit PendingFile(const QString& folder);
    ~PendingFile() override;
    Q_DISABLE_COPY_MOVE(PendingFile)

    [[nodiscard]] bool hasContentOf(const QString& path);
    /// As writeDurably() does. `path` must be free.
    void keepAs(const QString& path);
};

/// Renames a file or folder durably. Throws StorageError, also if `to` exists.
void renameDurably(const QString& from, const QString& to);

/// Creates a folder and its parents, durably. Throws StorageError with the system's reason.
void makeFolder(const QString& path);

/// A path as typed, made absolute and clean: a leading ~ is the home folder, and a relative path starts at
/// `baseFolder`, or at the working folder if that is empty.
[[nodiscard]] QString absolutePath(const QString& typed, const QString& baseFolder = {});

} // namespace stoker
