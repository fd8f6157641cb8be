#include "formats/Orientation.h"

#include <QtEndian>

#include <opencv2/core.hpp>

#include <optional>

namespace stoker::formats {
namespace {

constexpr int kUpright = 1;
constexpr int kFirstTransposed = 5;
constexpr int kLastOrientation = 8;

/// Zero outside the block.
template <typename T>
T exifNumber(QByteArrayView exif, qint64 offset)
{
    if (offset + static_cast<qint64>(sizeof(T)) > exif.size())
        return 0;
    return exif.startsWith("II") ? qFromLittleEndian<T>(exif.data() + offset) : qFromBigEndian<T>(exif.data() + offset);
}

} // namespace

int exifOrientation(QByteArrayView exif)
{
    constexpr quint16 kOrientationTag = 0x0112;
    constexpr quint16 kLongType = 4;
    constexpr qint64 kEntryBytes = 12;

    if (exif.startsWith(kExifPrefix))
        exif = exif.sliced(kExifPrefix.size());
    const qint64 directory = exifNumber<quint32>(exif, 4);
    const int entries = exifNumber<quint16>(exif, directory);
    for (int index = 0; index < entries; ++index) {
        const qint64 entry = directory + 2 + index * kEntryBytes;
        if (exifNumber<quint16>(exif, entry) != kOrientationTag)
            continue;
        const bool isLong = exifNumber<quint16>(exif, entry + 2) == kLongType;
        const qint64 value = isLong ? exifNumber<quint32>(exif, entry + 8) : exifNumber<quint16>(exif, entry + 8);
        return value >= kUpright && value <= kLastOrientation ? static_cast<int>(value) : kUpright;
    }
    return kUpright;
}

cv::Size uprightSize(cv::Size stored, int orientation)
{
    return orientation >= kFirstTransposed ? cv::Size(stored.height, stored.width) : stored;
}

cv::Mat makeUpright(cv::Mat stored, int orientation)
{
    // After the transposition, 5 to 8 need the same flips as 1 to 4: none, left to right, both, top to bottom.
    constexpr std::array<std::optional<int>, 4> kFlipCodes{std::nullopt, 1, -1, 0};
    if (orientation >= kFirstTransposed)
        stored = stored.t();
    if (const auto code = kFlipCodes.at((orientation - 1) % kFlipCodes.size()))
        cv::flip(stored, stored, *code);
    return stored;
}

} // namespace stoker::formats
