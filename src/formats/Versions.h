#pragma once

#include <QString>

namespace stoker::formats {

/// Of Stoker and of the libraries that turn files into pixels, any of which may change the last bit of one.
[[nodiscard]] QString decoderVersions();

} // namespace stoker::formats
