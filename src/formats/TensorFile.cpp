#include "formats/TensorFile.h"

#include "core/Error.h"
#include "formats/InputFile.h"
#include "formats/TensorHeader.h"
#include "formats/TorchFile.h"

#include <QtEndian>

namespace stoker::formats {
namespace {

/// The file opens with its header's length.
constexpr qint64 kLengthBytes = sizeof(quint64);

Error truncatedTensors()
{
    return Error(Message("the file is cut short"));
}

Error oversizedTensorHeader()
{
    return Error(Message("its header is larger than %1", ByteCount{kMaxTensorHeaderBytes}));
}

Error notSafetensors(const QByteArray& start)
{
    if (start.isEmpty())
        return Error(Message("the file is empty"));
    if (start.startsWith("PK\x03\x04") || start.startsWith('\x80'))
        return Error(Message("it is a PyTorch or pickle file, and not a checkpoint; load its weights into a new run"));
    if (start.startsWith("version h"))
        return Error(Message("it is only a Git LFS pointer; download the file that it stands for"));
    return Error(Message("it is not a safetensors file"));
}

QByteArray readExactly(QFile& file, qint64 count)
{
    QByteArray bytes(count, Qt::Uninitialized);
    if (file.read(bytes.data(), count) != count)
        throw truncatedTensors();
    return bytes;
}

/// Leaves `file` at the first tensor.
TensorHeader readTensorHeader(QFile& file)
{
    const QByteArray start = file.peek(kLengthBytes + 1);
    if (start.size() <= kLengthBytes || !start.endsWith('{'))
        throw notSafetensors(start);
    const auto length = qFromLittleEndian<quint64>(readExactly(file, kLengthBytes).constData());
    if (std::cmp_greater(length, kMaxTensorHeaderBytes))
        throw oversizedTensorHeader();
    TensorHeader header = parseTensorHeader(readExactly(file, static_cast<qint64>(length)));
    const qint64 present = file.size() - file.pos();
    if (present < header.dataBytes())
        throw truncatedTensors();
    if (present > header.dataBytes())
        throw Error(Message("%1 bytes follow its last tensor", present - header.dataBytes()));
    return header;
}

TensorFile readTensors(QFile& file)
{
    TensorHeader header = readTensorHeader(file);
    TensorFile content{std::move(header.metadata)};
    for (const TensorPlace& place : header.places) {
        QByteArray bytes = readExactly(file, place.end - place.begin);
        content.tensors[place.name] = {place.type, place.shape, std::move(bytes)};
    }
    return content;
}

TensorFile readByContent(QFile& file)
{
    constexpr qint64 kTellingBytes = 32;
    const QByteArray start = file.peek(kTellingBytes);
    if (isTorchFile(start))
        return readTorchFile(file);
    if (start.isEmpty() || start.startsWith("version h") || start.mid(kLengthBytes, 1) == "{")
        return readTensors(file);
    if (start.trimmed().startsWith('<'))
        throw Error(Message("it is a web page; download the file that it links to"));
    throw Error(Message("it is neither a PyTorch file (.pth) nor a safetensors file"));
}

template <typename Result>
Result readNamingFile(const QString& path, Result (*read)(QFile&))
{
    InputFile file(path);
    try {
        return read(file);
    } catch (const Error& cause) {
        file.throwIfReadFailed();
        throw Error(Message("Cannot read %1: %2.", path, cause.message()));
    }
}

} // namespace

TensorFile readSafetensors(const QString& path)
{
    return readNamingFile(path, readTensors);
}

TensorMetadata readSafetensorsMetadata(const QString& path)
{
    return readNamingFile(path, readTensorHeader).metadata;
}

TensorFile readAnyTensorFile(const QString& path)
{
    return readNamingFile(path, readByContent);
}

void writeSafetensors(const QString& path, const TensorFile& file, IfExists ifExists)
{
    TensorHeader header;
    QByteArray json;
    try {
        header = layOutTensors(file);
        json = toJson(header);
        if (json.size() > kMaxTensorHeaderBytes)
            throw oversizedTensorHeader();
    } catch (const Error& cause) {
        throw Error(Message("Cannot write %1: %2.", path, cause.message()));
    }

    QByteArray length(kLengthBytes, '\0');
    qToLittleEndian<quint64>(json.size(), length.data());
    std::vector<QByteArrayView> parts{length, json};
    for (const TensorPlace& place : header.places)
        parts.emplace_back(file.tensors.at(place.name).bytes);
    writeDurably(path, parts, ifExists);
}

} // namespace stoker::formats
