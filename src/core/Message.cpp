#include "core/Message.h"

#include <QJsonArray>
#include <QLocale>

#include <cmath>

namespace stoker {

namespace {

struct ArgumentText {
    QString operator()(const QString& text) const { return text; }
    QString operator()(qint64 number) const { return QLocale().toString(number); }
    QString operator()(double number) const { return QLocale().toString(number, 'g', 6); }
    QString operator()(ByteCount size) const { return toText(size); }
    QString operator()(Duration span) const { return toText(span); }
    QString operator()(const Message& message) const { return message.text(); }
};

// Numbers are stored as text, since JSON has neither NaN nor 64-bit integers.
struct ArgumentJson {
    using Entry = std::pair<QString, QJsonValue>;

    Entry operator()(const QString& text) const { return {"text", text}; }
    Entry operator()(qint64 number) const { return {"integer", QString::number(number)}; }
    Entry operator()(double number) const { return {"number", QString::number(number, 'g', 17)}; }
    Entry operator()(ByteCount size) const { return {"bytes", QString::number(size.bytes)}; }
    Entry operator()(Duration span) const { return {"seconds", QString::number(span.seconds, 'g', 17)}; }
    Entry operator()(const Message& message) const { return {"message", message.toJson()}; }
};

MessageArgument argumentFromJson(const QJsonObject& json)
{
    const QString type = json.keys().value(0);
    const QString text = json[type].toString();
    if (type == "integer")
        return {text.toLongLong()};
    if (type == "number")
        return {text.toDouble()};
    if (type == "bytes")
        return {ByteCount{text.toLongLong()}};
    if (type == "seconds")
        return {Duration{text.toDouble()}};
    if (type == "message")
        return {Message::fromJson(json[type].toObject())};
    return {text};
}

} // namespace

double roundedFigure(double value)
{
    return std::abs(value) >= 100 ? std::round(value) : QString::number(value, 'g', 3).toDouble();
}

QString toText(ByteCount size)
{
    return QLocale().formattedDataSize(size.bytes, 1, QLocale::DataSizeSIFormat);
}

QString toText(Duration span)
{
    const qint64 seconds = std::llround(span.seconds);
    const qint64 minutes = (seconds + 30) / 60;
    const qint64 hours = (minutes + 30) / 60;
    if (seconds < 100)
        return Message("%1 s", seconds).text();
    if (minutes < 60)
        return Message("%1 min", minutes).text();
    if (hours < 48)
        return Message("%1 h %2 min", minutes / 60, minutes % 60).text();
    return Message("%1 days %2 h", hours / 24, hours % 24).text();
}

Message::Message() = default;

Message Message::verbatim(const QString& text)
{
    return Message("%1", text);
}

Message Message::fromJson(const QJsonObject& json)
{
    Message message;
    message.m_id = json["id"].toString().toUtf8();
    const QJsonArray arguments = json["arguments"].toArray();
    for (const auto& argument : arguments)
        message.m_arguments.push_back(argumentFromJson(argument.toObject()));
    return message;
}

QString Message::text() const
{
    // One pass over the wording, so that a "%2" inside an argument is never taken for a placeholder.
    const QString wording = qtTrId(m_id.constData());
    QString result;
    for (qsizetype at = 0; at < wording.size(); ++at) {
        const int number = wording[at] == u'%' && at + 1 < wording.size() ? wording[at + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += std::visit(ArgumentText(), m_arguments[number - 1].value);
            ++at;
        } else {
            result += wording[at];
        }
    }
    return result;
}

QJsonObject Message::toJson() const
{
    QJsonArray arguments;
    for (const MessageArgument& argument : m_arguments)
        arguments.append(QJsonObject{std::visit(ArgumentJson(), argument.value)});
    return {{"id", QString::fromUtf8(m_id)}, {"arguments", arguments}};
}

void Message::append(const QString& text)
{
    m_arguments.push_back({text});
}

void Message::append(const Message& message)
{
    m_arguments.push_back({message});
}

void Message::append(double number)
{
    m_arguments.push_back({number});
}

void Message::append(ByteCount size)
{
    m_arguments.push_back({size});
}

void Message::append(Duration span)
{
    m_arguments.push_back({span});
}

void Message::appendInteger(qint64 number)
{
    m_arguments.push_back({number});
}

} // namespace stoker
