#include "formats/NpyFile.h"

#include "core/Error.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace stoker::formats {
namespace {

constexpr QByteArrayView kNpyMagic("\x93NUMPY");

struct NpyParts {
    QByteArray type;
    bool isColumnMajor = false;
    std::vector<qint64> shape = {};
    qint64 count = 1;
    QByteArrayView data = {};
};

Error npyCutShort(const QString& path)
{
    return {Message("%1 is cut short, or longer than its header says. Copy it again.", path), Problem::Truncated, path};
}

NpyParts splitNpy(const QByteArray& bytes, const QString& path)
{
    constexpr qsizetype kLengthAt = 8;
    constexpr qsizetype kMostHeaderBytes = 10'000;
    const auto unreadable = [&] {
        return Error(Message("%1 is not a NumPy array. Save it with numpy.save().", path), Problem::Unreadable, path);
    };
    if (!bytes.startsWith(kNpyMagic) || bytes.size() < kLengthAt + 4)
        throw unreadable();
    const bool isFirstVersion = bytes[kNpyMagic.size()] == 1;
    const qsizetype start = kLengthAt + (isFirstVersion ? 2 : 4);
    const qsizetype length = isFirstVersion ? qFromLittleEndian<quint16>(bytes.constData() + kLengthAt)
                                            : qFromLittleEndian<quint32>(bytes.constData() + kLengthAt);
    if (start + length > bytes.size())
        throw npyCutShort(path);
    const QString header = QString::fromLatin1(bytes.sliced(start, std::min(length, kMostHeaderBytes)));
    static const QRegularExpression typeEntry(R"(['"]descr['"]\s*:\s*['"]([^'"]+)['"])");
    static const QRegularExpression orderEntry(R"(['"]fortran_order['"]\s*:\s*True)");
    static const QRegularExpression shapeEntry(R"(['"]shape['"]\s*:\s*\(([\d\sL,]*)\))");
    static const QRegularExpression number(R"(\d+)");
    const QRegularExpressionMatch shape = shapeEntry.match(header);
    NpyParts parts{typeEntry.match(header).captured(1).toLatin1(), header.contains(orderEntry)};
    if (parts.type.size() < 2 || !shape.hasMatch())
        throw unreadable();
    if (parts.type[1] == 'O')
        throw Error(Message("%1 holds Python objects, which Stoker never loads. Save a plain array of numbers.", path),
                    Problem::Unreadable, path);
    for (const QRegularExpressionMatch& extent : number.globalMatch(shape.captured(1))) {
        bool fits = false;
        parts.shape.push_back(extent.captured().toLongLong(&fits));
        if (!fits || parts.shape.back() > kMaxNpyBytes || (parts.count *= parts.shape.back()) > kMaxNpyBytes)
            throw npyCutShort(path);
    }
    parts.data = QByteArrayView(bytes).sliced(start + length);
    return parts;
}

template <typename Element>
std::optional<std::vector<float>> elementsAs(QByteArrayView bytes, bool isBigEndian)
{
    constexpr qsizetype kSize = sizeof(Element);
    if (bytes.size() % kSize != 0)
        return std::nullopt;
    std::vector<float> values(bytes.size() / kSize);
    for (const char* next = bytes.data(); float& value : values) {
        value = static_cast<float>(isBigEndian ? qFromBigEndian<Element>(next) : qFromLittleEndian<Element>(next));
        next += kSize;
    }
    return values;
}

std::vector<float> toRowMajor(const std::vector<float>& values, const std::vector<qint64>& shape)
{
    std::vector<float> result(values.size());
    for (qint64 source = 0; source < std::ssize(values); ++source) {
        qint64 target = 0;
        for (qint64 rest = source; const qint64 extent : shape) {
            target = target * extent + rest % extent;
            rest /= extent;
        }
        result[target] = values[source];
    }
    return result;
}

QByteArray npyHeader(const QByteArray& type, const std::vector<qint64>& shape)
{
    constexpr qsizetype kAlignment = 64;
    constexpr qsizetype kPreamble = 10;
    QByteArray text = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const qint64 extent : shape)
        text += QByteArray::number(extent) + ", ";
    text += "), }";
    text += QByteArray(kAlignment - 1 - (kPreamble + text.size()) % kAlignment, ' ') + '\n';
    return kNpyMagic.toByteArray() + '\1' + '\0' + static_cast<char>(text.size() % 256)
           + static_cast<char>(text.size() / 256) + text;
}

} // namespace

std::optional<std::vector<float>> numpyElements(QByteArrayView type, QByteArrayView bytes)
{
    static const std::map<QByteArray, decltype(&elementsAs<float>)> readers{
        {"f2", elementsAs<qfloat16>}, {"f4", elementsAs<float>},   {"f8", elementsAs<double>},
        {"i1", elementsAs<qint8>},    {"i2", elementsAs<qint16>},  {"i4", elementsAs<qint32>},
        {"i8", elementsAs<qint64>},   {"u1", elementsAs<quint8>},  {"u2", elementsAs<quint16>},
        {"u4", elementsAs<quint32>},  {"u8", elementsAs<quint64>},
    };
    const auto reader = type.size() == 3 ? readers.find(type.sliced(1).toByteArray()) : readers.end();
    return reader == readers.end() ? std::nullopt : reader->second(bytes, type[0] == '>');
}

NpyArray decodeNpyNumbers(const QByteArray& bytes, const QString& path)
{
    const NpyParts parts = splitNpy(bytes, path);
    if (!numpyElements(parts.type, {}))
        throw Error(Message("%1 holds elements of the type %2. Save an array of numbers.", path,
                            QString::fromLatin1(parts.type.left(16))),
                    Problem::Unreadable, path);
    std::optional<std::vector<float>> values = numpyElements(parts.type, parts.data);
    if (!values || std::ssize(*values) != parts.count)
        throw npyCutShort(path);
    return {parts.shape, parts.isColumnMajor ? toRowMajor(*values, parts.shape) : std::move(*values)};
}

QString decodeNpyText(const QByteArray& bytes, const QString& path)
{
    const NpyParts parts = splitNpy(bytes, path);
    const bool isWide = parts.type[1] == 'U';
    if (parts.count != 1 || (!isWide && parts.type[1] != 'S'))
        throw Error(Message("%1 is not a single string. Save the text alone.", path), Problem::Unreadable, path);
    if (parts.data.size() != qint64{parts.type.sliced(2).toInt()} * (isWide ? 4 : 1))
        throw npyCutShort(path);
    QStringDecoder decoder(!isWide                ? QStringDecoder::Utf8
                           : parts.type[0] == '>' ? QStringDecoder::Utf32BE
                                                  : QStringDecoder::Utf32LE);
    return QString(decoder(parts.data)).remove(QChar::Null);
}

QByteArray encodeNpy(const NpyArray& array)
{
    QByteArray data(std::ssize(array.values) * 4, 0);
    qToLittleEndian<float>(array.values.data(), std::ssize(array.values), data.data());
    return npyHeader("<f4", array.shape) + data;
}

QByteArray encodeNpy(const QString& text)
{
    const QByteArray data = text.toUtf8();
    return npyHeader("|S" + QByteArray::number(data.size()), {}) + data;
}

} // namespace stoker::formats
