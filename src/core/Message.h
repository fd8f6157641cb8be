#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QString>

#include <concepts>
#include <variant>
#include <vector>

namespace stoker {

/// An amount of memory or disk, shown as "18.6 MB".
struct ByteCount {
    qint64 bytes = 0;
};

/// A span of time, shown as "21 min".
struct Duration {
    double seconds = 0;
};

/// A measured figure for a message, with three digits or all of its whole part: 0.0412, 45.8, 1730.
[[nodiscard]] double roundedFigure(double value);

[[nodiscard]] QString toText(ByteCount size);
[[nodiscard]] QString toText(Duration span);

struct MessageArgument;

/// Something to tell the user: an id with typed arguments, worded and translated only when shown.
/// The id is the English sentence, with %1 to %9 for the arguments. Arguments always stay plain text.
class Message {
public:
    Message();
    template <typename... Arguments>
    explicit Message(const char* id, const Arguments&... arguments);

    /// Text that is not ours to translate: a name, a path, or a library's own words.
    [[nodiscard]] static Message verbatim(const QString& text);
    /// An empty message if `json` was not written by toJson().
    [[nodiscard]] static Message fromJson(const QJsonObject& json);

    [[nodiscard]] QString text() const;
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] bool isEmpty() const { return m_id.isEmpty(); }
    [[nodiscard]] const std::vector<MessageArgument>& arguments() const { return m_arguments; }

private:
    void append(const QString& text);
    void append(const Message& message);
    void append(double number);
    void append(ByteCount size);
    void append(Duration span);
    void appendInteger(qint64 number);
    void append(std::integral auto number) { appendInteger(static_cast<qint64>(number)); }

    QByteArray m_id;
    std::vector<MessageArgument> m_arguments;
};

struct MessageArgument {
    std::variant<QString, qint64, double, ByteCount, Duration, Message> value;
};

template <typename... Arguments>
Message::Message(const char* id, const Arguments&... arguments)
    : m_id(id)
{
    (append(arguments), ...);
}

} // namespace stoker
