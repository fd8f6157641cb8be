#include "formats/ImageDecoder.h"
#include "formats/Orientation.h"

#include <opencv2/core.hpp>

#include <spng.h>

namespace stoker::formats {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

PngContext makePngContext(int flags)
{
    PngContext context(spng_ctx_new(flags), &spng_ctx_free);
    if (!context)
        throw std::bad_alloc();
    return context;
}

void checkPngRead(int status)
{
    if (status == SPNG_IO_EOF)
        throw truncatedImage();
    if (status != SPNG_OK)
        throw damagedImage(Message::verbatim(QString::fromLatin1(spng_strerror(status))));
}

int readPngBytes(spng_ctx* /*context*/, void* source, void* destination, size_t length)
{
    const auto wanted = static_cast<qint64>(length);
    const qint64 got = static_cast<QIODevice*>(source)->read(static_cast<char*>(destination), wanted);
    return got == wanted ? SPNG_OK : SPNG_IO_EOF;
}

class PngDecoder final : public ImageDecoder {
public:
    explicit PngDecoder(QIODevice& source)
    {
        // Text and colour profiles are inflated while the header is read.
        constexpr size_t kMaxMetadataBytes = size_t{256} << 20;
        checkPngRead(spng_set_chunk_limits(m_context.get(), kMaxMetadataBytes, kMaxMetadataBytes));
        checkPngRead(spng_set_png_stream(m_context.get(), readPngBytes, &source));
    }

    ImageHeader header() override
    {
        checkPngRead(spng_get_ihdr(m_context.get(), &m_header));
        // Only what precedes the pixels counts, as in browsers; the rest would cost a probe the whole file.
        spng_exif exif{};
        const int status = spng_get_exif(m_context.get(), &exif);
        if (status != SPNG_ECHUNKAVAIL)
            checkPngRead(status);
        const bool isGrey =
            m_header.color_type == SPNG_COLOR_TYPE_GRAYSCALE || m_header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA;
        return {m_header.width,
                m_header.height,
                exifOrientation({exif.data, static_cast<qsizetype>(exif.length)}),
                {.isGrey = isGrey, .hasAlpha = hasAlpha(), .isDeep = m_header.bit_depth == 16}};
    }

    QByteArray colourProfile() override
    {
        spng_iccp chunk{};
        spng_get_iccp(m_context.get(), &chunk);
        return {chunk.profile, static_cast<qsizetype>(chunk.profile_len)};
    }

    cv::Mat pixels() override
    {
        const auto [format, type] = layout();
        cv::Mat image(static_cast<int>(m_header.height), static_cast<int>(m_header.width), type);
        decodeInto(image, format, SPNG_DECODE_TRNS);
        return image;
    }

    std::optional<IndexedImage> indexedPixels() override
    {
        if (m_header.color_type != SPNG_COLOR_TYPE_INDEXED)
            return std::nullopt;
        const int bits = m_header.bit_depth;
        const auto width = static_cast<int>(m_header.width);
        cv::Mat1b packed(static_cast<int>(m_header.height), (width * bits + 7) / 8);
        decodeInto(packed, SPNG_FMT_PNG, 0);
        IndexedImage image{bits == 8 ? packed : cv::Mat1b(packed.rows, width), palette()};
        for (int y = 0; y < packed.rows && bits < 8; ++y) {
            for (int x = 0; x < width; ++x)
                image.indices(y, x) = (packed(y, x * bits / 8) >> (8 - bits - x * bits % 8)) & ((1 << bits) - 1);
        }
        return image;
    }

private:
    void decodeInto(cv::Mat& image, spng_format format, int flags)
    {
        checkPngRead(spng_decode_image(m_context.get(), image.data, image.total() * image.elemSize(), format, flags));
        // This reaches the checksum of the last block of pixels. Other faults past them do no harm.
        if (const int status = spng_decode_chunks(m_context.get()); status == SPNG_ECHUNK_CRC)
            checkPngRead(status);
    }

    [[nodiscard]] std::vector<cv::Vec4b> palette() const
    {
        spng_plte colours{};
        spng_trns transparency{};
        checkPngRead(spng_get_plte(m_context.get(), &colours));
        spng_get_trns(m_context.get(), &transparency);
        std::vector<cv::Vec4b> entries;
        for (uint32_t index = 0; index < std::size(colours.entries); ++index) {
            const spng_plte_entry& colour = colours.entries[index];
            entries.emplace_back(colour.red, colour.green, colour.blue,
                                 index < transparency.n_type3_entries ? transparency.type3_alpha[index] : UCHAR_MAX);
        }
        return entries;
    }

    [[nodiscard]] bool hasAlpha() const
    {
        spng_trns transparency{};
        return m_header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA
               || m_header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA
               || spng_get_trns(m_context.get(), &transparency) == SPNG_OK;
    }

    [[nodiscard]] std::pair<spng_format, int> layout() const
    {
        if (m_header.bit_depth == 16)
            return {SPNG_FMT_RGBA16, CV_16UC4};
        if (hasAlpha())
            return {SPNG_FMT_RGBA8, CV_8UC4};
        return {SPNG_FMT_RGB8, CV_8UC3};
    }

    // The chunks' own checksums cover the same data as zlib's.
    PngContext m_context = makePngContext(SPNG_CTX_IGNORE_ADLER32);
    spng_ihdr m_header{};
};

} // namespace

std::unique_ptr<ImageDecoder> makePngDecoder(QIODevice& source)
{
    return std::make_unique<PngDecoder>(source);
}

} // namespace stoker::formats
