#include "formats/EventFile.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <protozero/pbf_writer.hpp>

namespace stoker::formats {

namespace {

// Field numbers of TensorFlow's event.proto and summary.proto.
enum EventField : protozero::pbf_tag_type { EventTime = 1, EventStep = 2, EventVersion = 3, EventSummary = 5 };
enum SummaryField : protozero::pbf_tag_type { SummaryValue = 1 };
enum ScalarField : protozero::pbf_tag_type { ScalarTag = 1, ScalarNumber = 2 };

constexpr auto kCastagnoliTable = [] {
    constexpr quint32 kPolynomial = 0x82f63b78;
    std::array<quint32, 256> table{};
    for (quint32 byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = (table[byte] >> 1U) ^ ((table[byte] & 1U) * kPolynomial);
    }
    return table;
}();

template <typename Number>
QByteArray littleEndianBytes(Number number)
{
    QByteArray bytes(sizeof number, '\0');
    qToLittleEndian(number, bytes.data());
    return bytes;
}

/// `bytes` and their CRC-32C, masked as TFRecord files have it.
QByteArray withMaskedChecksum(const QByteArray& bytes)
{
    constexpr quint32 kMask = 0xa282ead8;
    quint32 sum = ~0U;
    for (const char byte : bytes)
        sum = kCastagnoliTable[(sum ^ static_cast<quint8>(byte)) & 0xffU] ^ (sum >> 8U);
    return bytes + littleEndianBytes(std::rotr(~sum, 15) + kMask);
}

QByteArray eventRecord(const std::string& event)
{
    return withMaskedChecksum(littleEndianBytes<quint64>(event.size()))
           + withMaskedChecksum(QByteArray::fromStdString(event));
}

} // namespace

QByteArray eventFileHeading(double time)
{
    std::string event;
    protozero::pbf_writer writer(event);
    writer.add_double(EventTime, time);
    writer.add_string(EventVersion, "brain.Event:2");
    return eventRecord(event);
}

QByteArray scalarsEvent(double time, qint64 step, const NamedValues& scalars)
{
    std::string event;
    {
        protozero::pbf_writer writer(event);
        writer.add_double(EventTime, time);
        writer.add_int64(EventStep, step);
        protozero::pbf_writer summary(writer, EventSummary);
        for (const auto& [tag, number] : scalars) {
            protozero::pbf_writer value(summary, SummaryValue);
            value.add_string(ScalarTag, tag.toStdString());
            value.add_float(ScalarNumber, static_cast<float>(number));
        }
    }
    return eventRecord(event);
}

} // namespace stoker::formats
