#pragma once

#include <QString>

namespace stoker::formats {

inline constexpr qint64 kMaxScriptBytes = qint64{4} << 30;

/// The bytes of a TorchScript file, of which nothing is run. For any other file it throws an Error that says what that
/// is, and how to save a network properly.
[[nodiscard]] QByteArray readTorchScript(const QString& path);

} // namespace stoker::formats
