#pragma once

#include "core/Error.h"
#include "core/Settings.h"

namespace stoker {

enum class Severity { Note, Warning, Error };

/// A change of settings that would mend something.
struct Fix {
    Message label = {}; ///< For a button: "Turn the cache on".
    Assignments changes = {};
};

/// One thing that examining data or settings turned up.
struct Finding {
    Severity severity = Severity::Note;
    Message message;
    QString file = {};  ///< The file that it is about, if one.
    QString field = {}; ///< As Error::field().
    Problem problem = Problem::None;
    std::vector<Fix> fixes = {};
};

using Findings = std::vector<Finding>;

/// Data that cannot be trained on, with all that was found in it.
class DataError : public Error {
public:
    DataError(Message message, QString field, Findings findings);

    [[nodiscard]] const Findings& findings() const { return m_findings; }

private:
    Findings m_findings;
};

/// A refusal with a way round it.
class FixableError : public Error {
public:
    FixableError(Message message, QString field, Fix fix);

    [[nodiscard]] const Fix& fix() const { return m_fix; }

private:
    Fix m_fix;
};

/// A warning that gives the cause and then what follows from it. `file` stands in if the cause names none.
[[nodiscard]] Finding warningAbout(const Error& cause, const Message& consequence, const QString& file);

void append(Findings& findings, const Findings& more);

/// "note", "warning" or "error".
[[nodiscard]] QString toKey(Severity severity);
/// The name in JSON, such as "too_small". Empty for None, as is the description.
[[nodiscard]] QString toKey(Problem problem);
[[nodiscard]] Message describe(Problem problem);

} // namespace stoker
