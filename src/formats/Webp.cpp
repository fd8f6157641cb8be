#include "formats/ImageDecoder.h"
#include "formats/Orientation.h"

#include <QtEndian>

#include <webp/decode.h>

namespace stoker::formats {
namespace {

const uint8_t* webpBytes(const QByteArray& bytes)
{
    return reinterpret_cast<const uint8_t*>(bytes.constData());
}

class WebpDecoder final : public ImageDecoder {
public:
    explicit WebpDecoder(QIODevice& source)
        : m_source(source)
    {}

    ImageHeader header() override
    {
        constexpr qint64 kHeaderBytes = 64;
        const QByteArray start = m_source.peek(kHeaderBytes);
        const VP8StatusCode status = WebPGetFeatures(webpBytes(start), start.size(), &m_features);
        if (status == VP8_STATUS_NOT_ENOUGH_DATA
            || qFromLittleEndian<quint32>(start.constData() + 4) + kChunkHeaderBytes > m_source.size())
            throw truncatedImage();
        if (status != VP8_STATUS_OK)
            throw damagedImage(Message("its header is not valid"));
        if (m_features.has_animation != 0)
            throw Error(Message("it is an animation; save one frame of it as PNG"));
        return {m_features.width,
                m_features.height,
                exifOrientation(chunkNamed("EXIF")),
                {.hasAlpha = m_features.has_alpha != 0}};
    }

    QByteArray colourProfile() override { return chunkNamed("ICCP"); }

    cv::Mat pixels() override
    {
        m_source.seek(0);
        const QByteArray bytes = m_source.readAll();
        // The start of a file does not always tell whether it has alpha.
        WebPGetFeatures(webpBytes(bytes), bytes.size(), &m_features);
        const bool hasAlpha = m_features.has_alpha != 0;
        cv::Mat image(m_features.height, m_features.width, hasAlpha ? CV_8UC4 : CV_8UC3);
        const auto decode = hasAlpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
        if (decode(webpBytes(bytes), bytes.size(), image.data, image.total() * image.elemSize(),
                   static_cast<int>(image.step))
            == nullptr)
            throw damagedImage(Message("its pixels cannot be decoded"));
        return image;
    }

private:
    static constexpr qint64 kChunkHeaderBytes = 8;

    /// Seeks from chunk to chunk, since EXIF data follows the pixels.
    QByteArray chunkNamed(QByteArrayView name)
    {
        constexpr qint64 kFirstChunk = 12;
        constexpr qint64 kMaxChunkBytes = 4 << 20;
        constexpr int kMaxChunks = 32;
        qint64 position = kFirstChunk;
        for (int chunk = 0; chunk < kMaxChunks && position + kChunkHeaderBytes <= m_source.size(); ++chunk) {
            m_source.seek(position);
            const QByteArray head = m_source.read(kChunkHeaderBytes).leftJustified(kChunkHeaderBytes, '\0');
            const qint64 length = qFromLittleEndian<quint32>(head.constData() + 4);
            if (head.startsWith(name))
                return m_source.read(std::min(length, kMaxChunkBytes));
            position += kChunkHeaderBytes + length + length % 2;
        }
        return {};
    }

    QIODevice& m_source;
    WebPBitstreamFeatures m_features{};
};

} // namespace

std::unique_ptr<ImageDecoder> makeWebpDecoder(QIODevice& source)
{
    return std::make_unique<WebpDecoder>(source);
}

} // namespace stoker::formats
