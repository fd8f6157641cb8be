#pragma once

#include <QStringList>

#include <vector>

// Other trainers' settings, as flat lists. Nothing in them is run.
namespace stoker::formats {

inline constexpr qint64 kMaxOptionFileBytes = qint64{1} << 20;
inline constexpr int kMaxOptionDepth = 16;
inline constexpr int kMaxOptions = 10'000;

struct Option {
    QString key;
    QStringList values = {}; ///< None for a bare flag or a null, and several for a list.
    qint64 line = 0;
};

using Options = std::vector<Option>;

/// The `--name value`, `--name=value` and `--name` options of each command in a shell script. A line that begins with
/// an option goes on the command before it, with or without a backslash. Variables that the script sets are filled in.
/// Throws Error with `sourceName` and the line.
[[nodiscard]] std::vector<Options> parseShellOptions(const QString& text, const QString& sourceName);

/// The leaves of a YAML document, with their keys joined by dots. None if it is no mapping. Throws likewise.
[[nodiscard]] Options parseYamlOptions(const QString& text, const QString& sourceName);

} // namespace stoker::formats
