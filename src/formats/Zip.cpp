#include "formats/Zip.h"

#include "core/Error.h"

#include <QFile>

#include <zip.h>

namespace stoker::formats {

ZipReader::ZipReader(const QString& path)
    : m_archive(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard)
{
    if (!m_archive)
        throw Error(Message("it is cut short or damaged; copy or download it again"));
}

QStringList ZipReader::names() const
{
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index)
        names << QString::fromUtf8(zip_get_name(m_archive.get(), index, 0));
    return names;
}

QByteArray ZipReader::read(const QString& name, qint64 mostBytes) const
{
    zip_stat_t status{};
    if (zip_stat(m_archive.get(), name.toUtf8(), 0, &status) != 0)
        throw Error(Message("its part %1 is missing", name));
    if (std::cmp_greater(status.size, mostBytes))
        throw Error(Message("its part %1 is larger than %2", name, ByteCount{mostBytes}));

    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive.get(), status.index, 0),
                                                                  zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    // Reading past the end compares the CRC.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), status.size) != bytes.size()
        || zip_fread(file.get(), &beyond, 1) != 0)
        throw Error(Message("its part %1 is damaged; copy or download it again", name));
    return bytes;
}

QByteArray toZip(const std::vector<ZipEntry>& entries)
{
    // It works in memory, so nothing else can go wrong.
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw std::bad_alloc();
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    require(memory != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get());

    constexpr zip_uint16_t kFirstDayOf1980 = 1 << 5 | 1;
    for (const ZipEntry& entry : entries) {
        zip_source_t* content = zip_source_buffer(archive.get(), entry.bytes.constData(), entry.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), entry.name.toUtf8(), content, 0);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0
                && zip_file_set_dostime(archive.get(), index, 0, kFirstDayOf1980, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release()); // NOLINT(bugprone-unused-return-value): closing has freed it

    zip_stat_t status{};
    require(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    require(zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace stoker::formats
