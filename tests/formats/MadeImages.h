#pragma once

#include <QByteArray>
#include <QImage>

#include <opencv2/core/mat.hpp>

#include <functional>

namespace stoker::test {

/// A smooth RGB picture, 40 × 24, that no flip or turn maps onto itself.
[[nodiscard]] cv::Mat slopes();
[[nodiscard]] QImage toQImage(const cv::Mat& rgb);
[[nodiscard]] cv::Mat toMat(const QImage& image);
/// The largest difference of any channel, or infinity if the sizes or types differ.
[[nodiscard]] double difference(const cv::Mat& first, const cv::Mat& second);

[[nodiscard]] QByteArray savedByQt(const QImage& image, const char* format, bool progressive = false);
[[nodiscard]] QByteArray losslessWebp(const cv::Mat& rgbOrRgba);
/// Deflated. Two and four channels mean straight alpha.
[[nodiscard]] QByteArray tiffOf(const cv::Mat& pixels, int orientation = 1);
/// Lossless, with the rotation that a phone would store for that EXIF orientation.
[[nodiscard]] QByteArray heicOf(const cv::Mat& rgb, int orientation = 1);
/// "PNG", "JPEG", "progressive JPEG", "WebP", "TIFF", "BMP" or "HEIC".
[[nodiscard]] QByteArray slopesAs(const QString& format);
[[nodiscard]] QStringList madeFormats();

/// `rest` holds the masks or the palette.
[[nodiscard]] QByteArray bmpOf(cv::Size size, int bits, int compression, const QByteArray& rest,
                               const QByteArray& pixels);
/// A PNG, JPEG or simple WebP file with an EXIF orientation added.
[[nodiscard]] QByteArray withOrientation(const QByteArray& file, int orientation);

/// `bytes` with a few of them changed, removed or repeated.
[[nodiscard]] QByteArray mutated(QByteArray bytes, quint32 seed);

} // namespace stoker::test
