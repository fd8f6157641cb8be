#include "formats/PngWriter.h"

#include "core/Error.h"
#include "formats/ImageFile.h"

#include <QBuffer>

#include <spng.h>

namespace stoker::formats {
namespace {

int writePngBytes(spng_ctx* /*context*/, void* target, void* bytes, size_t length)
{
    const auto size = static_cast<qint64>(length);
    return static_cast<QIODevice*>(target)->write(static_cast<char*>(bytes), size) == size ? SPNG_OK : SPNG_IO_ERROR;
}

uint8_t pngColourType(int type, bool hasPalette)
{
    if (CV_MAT_CN(type) == 1)
        return hasPalette ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_GRAYSCALE;
    return CV_MAT_CN(type) == 4 ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR;
}

} // namespace

PngWriter::PngWriter(QIODevice& target, cv::Size size, int type, QByteArray colourProfile,
                     const std::vector<cv::Vec3b>& palette)
    : m_target(target)
    , m_colourProfile(std::move(colourProfile))
    , m_context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free)
{
    spng_ihdr header{.width = static_cast<uint32_t>(size.width),
                     .height = static_cast<uint32_t>(size.height),
                     .bit_depth = static_cast<uint8_t>(8 * CV_ELEM_SIZE1(type)),
                     .color_type = pngColourType(type, !palette.empty())};
    check(spng_set_png_stream(m_context.get(), writePngBytes, &target));
    // On photographs, higher levels and trying every filter cost far more time than they save space.
    check(spng_set_option(m_context.get(), SPNG_IMG_COMPRESSION_LEVEL, 2));
    check(spng_set_option(m_context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_PAETH));
    check(spng_set_ihdr(m_context.get(), &header));
    spng_plte colours{};
    for (const cv::Vec3b& colour : palette)
        colours.entries[colours.n_entries++] = {colour[0], colour[1], colour[2], 0};
    if (!palette.empty())
        check(spng_set_plte(m_context.get(), &colours));
    if (spng_iccp chunk{"ICC", static_cast<size_t>(m_colourProfile.size()), m_colourProfile.data()};
        chunk.profile_len > 0)
        check(spng_set_iccp(m_context.get(), &chunk));
    check(spng_encode_image(m_context.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngWriter::write(const cv::Mat& rows)
{
    for (int row = 0; row < rows.rows; ++row)
        check(spng_encode_row(m_context.get(), rows.ptr(row), rows.cols * rows.elemSize()));
}

void PngWriter::check(int status) const
{
    if (status != SPNG_OK && status != SPNG_EOI) {
        throw StorageError(Message("Cannot write a PNG file: %1.", status == SPNG_IO_ERROR
                                                                       ? m_target.errorString()
                                                                       : QString::fromLatin1(spng_strerror(status))));
    }
}

QByteArray encodePng(const cv::Mat& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    PngWriter(buffer, image.size(), image.type()).write(image);
    return buffer.data();
}

} // namespace stoker::formats
