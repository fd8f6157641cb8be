// OpenCV's own reader prints to standard error when a file is cut short, and has no way to read the header alone.

#include "formats/ImageDecoder.h"

#include <QtEndian>

#include <opencv2/core.hpp>

#include <array>
#include <bit>

namespace stoker::formats {
namespace {

enum class BmpCompression : quint32 { None = 0, Rle8 = 1, Rle4 = 2, Masks = 3, AlphaMasks = 6 };

template <typename T>
T bmpNumber(QByteArrayView bytes, qint64 offset)
{
    if (offset + static_cast<qint64>(sizeof(T)) > bytes.size())
        throw truncatedImage();
    return qFromLittleEndian<T>(bytes.data() + offset);
}

/// Number `index` of those packed from `bytes` on, the first in the highest bits.
int packedIndex(const uchar* bytes, qint64 index, int bits)
{
    const qint64 bit = index * bits;
    return (bytes[bit / 8] >> (8 - bits - bit % 8)) & ((1 << bits) - 1);
}

uchar maskedChannel(quint32 pixel, quint32 mask)
{
    if (mask == 0)
        return 0;
    const int shift = std::countr_zero(mask);
    const quint64 most = mask >> shift;
    return static_cast<uchar>((quint64{(pixel & mask) >> shift} * 255 + most / 2) / most);
}

class BmpDecoder final : public ImageDecoder {
public:
    explicit BmpDecoder(QIODevice& source)
        : m_source(source)
    {}

    ImageHeader header() override
    {
        constexpr qint64 kFileHeaderBytes = 14;
        constexpr qint64 kOs2HeaderBytes = 12;
        constexpr qint64 kHeaderAndPaletteBytes = 2048;
        const QByteArray head = m_source.read(kHeaderAndPaletteBytes);
        m_pixelsStart = bmpNumber<quint32>(head, 10);
        const qint64 infoBytes = bmpNumber<quint32>(head, kFileHeaderBytes);
        const bool isOs2 = infoBytes == kOs2HeaderBytes;
        m_width = isOs2 ? bmpNumber<quint16>(head, 18) : bmpNumber<qint32>(head, 18);
        const qint64 height = isOs2 ? bmpNumber<quint16>(head, 20) : bmpNumber<qint32>(head, 22);
        m_height = std::abs(height);
        m_isBottomUp = height > 0;
        m_bits = bmpNumber<quint16>(head, isOs2 ? 24 : 28);
        m_compression = isOs2 ? BmpCompression::None : BmpCompression{bmpNumber<quint32>(head, 30)};
        if (!isSupported())
            throw Error(Message("Stoker does not read this kind of BMP (%1 bits a pixel, compression %2)", m_bits,
                                static_cast<quint32>(m_compression)));
        if (m_bits <= 8)
            readPalette(head, kFileHeaderBytes + infoBytes, isOs2 ? 3 : 4);
        else
            readMasks(head, infoBytes);
        return {m_width, m_height};
    }

    cv::Mat pixels() override
    {
        if (m_pixelsStart > m_source.size() || !m_source.seek(m_pixelsStart))
            throw truncatedImage();
        const QByteArray bytes = m_source.readAll();
        const bool hasRuns = m_compression == BmpCompression::Rle8 || m_compression == BmpCompression::Rle4;
        cv::Mat image = hasRuns ? decodeRuns(bytes) : decodeRows(bytes);
        if (m_isBottomUp)
            cv::flip(image, image, 0);
        return image;
    }

private:
    [[nodiscard]] bool isSupported() const
    {
        switch (m_compression) {
        case BmpCompression::None:
            return m_bits == 24 || (m_bits <= 32 && std::has_single_bit(static_cast<unsigned>(m_bits)));
        case BmpCompression::Rle8:
            return m_bits == 8;
        case BmpCompression::Rle4:
            return m_bits == 4;
        case BmpCompression::Masks:
        case BmpCompression::AlphaMasks:
            return m_bits == 16 || m_bits == 32;
        }
        return false;
    }

    void readPalette(QByteArrayView head, qint64 start, qint64 entryBytes)
    {
        const qint64 count = std::min(qint64{1} << m_bits, (m_pixelsStart - start) / entryBytes);
        for (qint64 index = 0; index < count; ++index) {
            const auto channel = [&](int offset) {
                return bmpNumber<uchar>(head, start + index * entryBytes + offset);
            };
            m_palette.at(index) = {channel(2), channel(1), channel(0), 0};
        }
    }

    void readMasks(QByteArrayView head, qint64 infoBytes)
    {
        constexpr qint64 kMasksStart = 54;
        constexpr qint64 kInfoBytesWithAlpha = 56;
        if (m_compression == BmpCompression::None) {
            m_masks = m_bits == 16 ? Masks{0x7C00, 0x03E0, 0x001F, 0} : Masks{0xFF0000, 0x00FF00, 0x0000FF, 0};
            return;
        }
        const bool hasAlpha = m_compression == BmpCompression::AlphaMasks || infoBytes >= kInfoBytesWithAlpha;
        for (qint64 channel = 0; channel < (hasAlpha ? 4 : 3); ++channel)
            m_masks.at(channel) = bmpNumber<quint32>(head, kMasksStart + 4 * channel);
    }

    [[nodiscard]] cv::Vec4b colourAt(const uchar* row, qint64 x) const
    {
        if (m_bits <= 8)
            return m_palette.at(packedIndex(row, x, m_bits));
        const uchar* at = row + x * (m_bits / 8);
        if (m_bits == 24)
            return {at[2], at[1], at[0], 0};
        const quint32 pixel = m_bits == 16 ? qFromLittleEndian<quint16>(at) : qFromLittleEndian<quint32>(at);
        return {maskedChannel(pixel, m_masks[0]), maskedChannel(pixel, m_masks[1]), maskedChannel(pixel, m_masks[2]),
                maskedChannel(pixel, m_masks[3])};
    }

    /// Alpha that is zero throughout was not meant as alpha.
    static cv::Mat dropUnusedAlpha(const cv::Mat& rgba)
    {
        if (cv::sum(rgba)[3] > 0)
            return rgba;
        cv::Mat rgb(rgba.size(), CV_8UC3);
        cv::mixChannels(rgba, rgb, std::vector{0, 0, 1, 1, 2, 2});
        return rgb;
    }

    [[nodiscard]] cv::Mat decodeRows(const QByteArray& bytes) const
    {
        const qint64 rowBytes = (m_width * m_bits + 7) / 8;
        const qint64 stride = (rowBytes + 3) / 4 * 4;
        if (bytes.size() < stride * (m_height - 1) + rowBytes)
            throw truncatedImage();
        cv::Mat_<cv::Vec4b> image(static_cast<int>(m_height), static_cast<int>(m_width));
        for (int y = 0; y < image.rows; ++y) {
            const auto* row = reinterpret_cast<const uchar*>(bytes.constData()) + y * stride;
            for (int x = 0; x < image.cols; ++x)
                image(y, x) = colourAt(row, x);
        }
        return dropUnusedAlpha(image);
    }

    [[nodiscard]] cv::Mat decodeRuns(const QByteArray& bytes) const
    {
        enum Escape { EndOfRow, EndOfPicture, Move };
        cv::Mat_<cv::Vec4b> image(static_cast<int>(m_height), static_cast<int>(m_width), m_palette[0]);
        qint64 position = 0;
        qint64 x = 0;
        int y = 0;
        const auto next = [&] { return bmpNumber<uchar>(bytes, position++); };
        const auto put = [&](uchar packed, int index) {
            if (x < m_width)
                image(y, static_cast<int>(x)) = m_palette.at(packedIndex(&packed, index % (8 / m_bits), m_bits));
            ++x;
        };
        while (y < m_height) {
            const uchar count = next();
            const uchar value = next();
            if (count > 0) {
                for (int index = 0; index < count; ++index)
                    put(value, index);
            } else if (value == EndOfRow) {
                x = 0;
                ++y;
            } else if (value == EndOfPicture) {
                break;
            } else if (value == Move) {
                x += next();
                y += next();
            } else {
                for (int index = 0; index < value; ++index)
                    put(bmpNumber<uchar>(bytes, position + index * m_bits / 8), index);
                position += (qint64{value} * m_bits + 15) / 16 * 2;
            }
        }
        return dropUnusedAlpha(image);
    }

    using Masks = std::array<quint32, 4>;

    QIODevice& m_source;
    qint64 m_pixelsStart = 0;
    qint64 m_width = 0;
    qint64 m_height = 0;
    int m_bits = 0;
    bool m_isBottomUp = true;
    BmpCompression m_compression = BmpCompression::None;
    Masks m_masks{};
    std::array<cv::Vec4b, 256> m_palette{};
};

} // namespace

std::unique_ptr<ImageDecoder> makeBmpDecoder(QIODevice& source)
{
    return std::make_unique<BmpDecoder>(source);
}

} // namespace stoker::formats
