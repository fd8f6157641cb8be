#pragma once

#include <QByteArrayView>

#include <opencv2/core/mat.hpp>

namespace stoker::formats {

/// What precedes EXIF data in a JPEG, and by some writers' mistake in other files.
inline constexpr QByteArrayView kExifPrefix("Exif\0\0", 6);

/// The orientation, 1 to 8, that a block of EXIF data gives; 1 if it gives none or is damaged.
[[nodiscard]] int exifOrientation(QByteArrayView exif);

[[nodiscard]] cv::Size uprightSize(cv::Size stored, int orientation);
[[nodiscard]] cv::Mat makeUpright(cv::Mat stored, int orientation);

} // namespace stoker::formats
