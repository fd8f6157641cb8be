#pragma once

#include <QStringList>

#include <memory>
#include <vector>

struct zip;

namespace stoker::formats {

/// A zip file, open for reading. Every call throws an Error that holds only the cause.
class ZipReader {
public:
    explicit ZipReader(const QString& path);

    [[nodiscard]] QStringList names() const;
    /// The whole entry, checked against its CRC.
    [[nodiscard]] QByteArray read(const QString& name, qint64 mostBytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

struct ZipEntry {
    QString name;
    QByteArray bytes;
};

/// An archive with the entries stored as they are. Equal entries give equal bytes.
[[nodiscard]] QByteArray toZip(const std::vector<ZipEntry>& entries);

} // namespace stoker::formats
