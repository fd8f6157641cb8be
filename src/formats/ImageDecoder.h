#pragma once

#include "core/Error.h"
#include "formats/ImageFile.h"

#include <QIODevice>

#include <opencv2/core/mat.hpp>

#include <memory>
#include <optional>

namespace stoker::formats {

struct ImageHeader {
    qint64 width = 0; ///< As stored, before the orientation is applied.
    qint64 height = 0;
    int orientation = 1; ///< As EXIF numbers them.
    PixelKind kind = {};
};

/// Reads one picture from a device that outlives it. Call header() and then, if wanted, pixels(), once each.
/// Both throw an Error that holds only the cause; the caller adds the file's name.
class ImageDecoder {
public:
    ImageDecoder() = default;
    virtual ~ImageDecoder() = default;
    Q_DISABLE_COPY_MOVE(ImageDecoder)

    [[nodiscard]] virtual ImageHeader header() = 0;
    /// As stored: 8-bit RGB, or 8-bit or 16-bit RGBA with straight alpha.
    [[nodiscard]] virtual cv::Mat pixels() = 0;
    /// In place of pixels(), where those would lose bits. It may also be 16-bit RGB.
    [[nodiscard]] virtual cv::Mat deepPixels() { return pixels(); }
    /// In place of pixels(), for a file that holds places in a palette; else absent.
    [[nodiscard]] virtual std::optional<IndexedImage> indexedPixels() { return std::nullopt; }
    /// The ICC profile, if there is one. In place of pixels().
    [[nodiscard]] virtual QByteArray colourProfile() { return {}; }
};

[[nodiscard]] std::unique_ptr<ImageDecoder> makeBmpDecoder(QIODevice& source);
[[nodiscard]] std::unique_ptr<ImageDecoder> makeHeifDecoder(QIODevice& source);
[[nodiscard]] std::unique_ptr<ImageDecoder> makeJpegDecoder(QIODevice& source);
[[nodiscard]] std::unique_ptr<ImageDecoder> makePngDecoder(QIODevice& source);
[[nodiscard]] std::unique_ptr<ImageDecoder> makeTiffDecoder(QIODevice& source);
[[nodiscard]] std::unique_ptr<ImageDecoder> makeWebpDecoder(QIODevice& source);

[[nodiscard]] inline Error truncatedImage()
{
    return Error(Message("the file ends before the picture does; copy or download it again"), Problem::Truncated);
}

[[nodiscard]] inline Error damagedImage(const Message& detail)
{
    return Error(Message("it is damaged (%1)", detail));
}

} // namespace stoker::formats
