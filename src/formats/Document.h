#pragma once

#include <QJsonValue>
#include <QString>

namespace stoker::formats {

inline constexpr qint64 kMaxJsonBytes = qint64{120} << 20;
inline constexpr qint64 kMaxYamlBytes = qint64{32} << 20;
inline constexpr int kMaxYamlDepth = 32;

/// A JSON file, or a YAML file if its name does not end in .json, as editors and scripts save them. YAML's scalars
/// become numbers where they can. Throws Error with the file and the line.
[[nodiscard]] QJsonValue readDocument(const QString& path);

} // namespace stoker::formats
