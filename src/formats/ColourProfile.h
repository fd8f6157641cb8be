#pragma once

#include <QString>

namespace stoker::formats {

/// The ICC profile of a picture, if it has one for RGB. Throws like probeImage().
[[nodiscard]] QByteArray readColourProfile(const QString& path);

} // namespace stoker::formats
