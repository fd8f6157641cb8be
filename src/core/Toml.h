#pragma once

#include "core/Settings.h"

namespace stoker {

/// A TOML document with its tables flattened into dotted keys.
struct TomlDocument {
    Settings values;
    std::map<QString, qint64> lines; ///< Where each key stands.
};

inline constexpr qint64 kMaxTomlBytes = qint64{4} << 20;

/// Accepts what editors save (a byte order mark, UTF-16, CRLF) and Python's True and False. Values are flags, numbers,
/// text and lists, whose items become text. Throws Error naming `sourceName` and the line.
[[nodiscard]] TomlDocument parseToml(const QByteArray& bytes, const QString& sourceName);

/// Text that parseToml() reads back to exactly `values`. `comments` stand above the keys that they name.
/// Keys hold only letters, digits, '_', '-' and the dots between tables.
[[nodiscard]] QByteArray toToml(const Settings& values, const std::map<QString, QString>& comments = {});

} // namespace stoker
