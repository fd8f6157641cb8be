#pragma once

#include "core/Finding.h"

#include <QJsonObject>
#include <QStringList>

namespace stoker::cli {

/// Standard output and standard error. Nothing is buffered, and all text is made printable. Not thread-safe.
/// Writing to standard output throws StorageError if it is closed or full; a failure of standard error is ignored.
class Console {
public:
    Console();

    [[nodiscard]] bool isTerminal() const { return m_isTerminal; }

    void print(const QString& line);
    void print(const QStringList& lines);
    void print(const QJsonObject& object);

    /// On a terminal, shows a line that whatever is written next replaces; elsewhere does nothing.
    /// Parts that do not fit are left off its end.
    void showStatus(QStringList parts);
    void clearStatus();

    /// Writes to standard error.
    void report(const Finding& finding);

private:
    bool m_isTerminal = false;
    bool m_showsStatus = false;
};

/// What stands between the parts of a line.
inline constexpr QStringView kSeparator = u" · ";

} // namespace stoker::cli
