#pragma once

#include <QString>

#include <optional>

namespace stoker::monitor {

/// A file of /proc or /sys without the space around it; empty if it cannot be read.
[[nodiscard]] QString readSystemFile(const QString& path);

/// Absent unless the file is one whole number; a limit of "max" is therefore absent.
[[nodiscard]] std::optional<qint64> readSystemNumber(const QString& path);

/// The number on the line of `text` whose first word is `key`, as in "MemTotal:  16384 kB".
[[nodiscard]] std::optional<qint64> numberAfter(const QString& text, const QString& key);

} // namespace stoker::monitor
