#pragma once

#include "core/Message.h"

#include <exception>

namespace stoker {

/// What is wrong with a data file.
enum class Problem {
    None,
    Unreadable,
    Truncated,
    TooLarge,
    TooSmall,
    Unpaired,
    WrongScale,
    WrongSize,
    Unlabelled,
    Duplicate,
    InBothSets
};

/// A failure whose message names the file or setting and says what to do.
class Error : public std::exception {
public:
    /// `field` is the key of the setting at fault, or one of `fields`, so that a form can show the error beside it.
    explicit Error(Message message, QString field = {});
    /// For a fault in a data file.
    Error(Message message, Problem problem, QString file = {});

    [[nodiscard]] const Message& message() const { return m_message; }
    [[nodiscard]] const QString& field() const { return m_field; }
    [[nodiscard]] Problem problem() const { return m_problem; }
    [[nodiscard]] const QString& file() const { return m_file; }
    [[nodiscard]] const char* what() const noexcept override { return m_text.constData(); }

private:
    Message m_message;
    QString m_field;
    Problem m_problem = Problem::None;
    QString m_file;
    QByteArray m_text;
};

/// The request itself is wrong, whatever is on disk: an unknown setting, a value out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A file could not be read or written. Unlike a fault in its content, this may pass.
class StorageError : public Error {
public:
    using Error::Error;
};

/// The user asked to stop the work that threw this.
class Cancelled : public Error {
public:
    Cancelled();
};

/// Parts of a request.
namespace fields {
inline constexpr auto kRecipe = "recipe";
inline constexpr auto kData = "data.train"; ///< A setting, but one that every task has.
inline constexpr auto kName = "name";
inline constexpr auto kLoadWeights = "load-weights";
inline constexpr auto kLoadDiscriminator = "load-discriminator";
} // namespace fields

/// The exception being handled as an Error; of a library's own text it keeps the first line. Call it in a catch block.
[[nodiscard]] Error currentError();

} // namespace stoker
