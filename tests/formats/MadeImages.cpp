#include "formats/MadeImages.h"

#include "core/Error.h"
#include "support/TestSupport.h"

#include <QBuffer>
#include <QDataStream>
#include <QImageWriter>
#include <QRandomGenerator>
#include <QtEndian>

#include <opencv2/core.hpp>
#include <webp/decode.h>
#include <webp/encode.h>

#include <libheif/heif.h>
#include <tiffio.h>

#include <stdexcept>

namespace stoker::test {
namespace {

template <typename... Numbers>
QByteArray packed(QDataStream::ByteOrder order, Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(order);
    (stream << ... << numbers);
    return bytes;
}

QByteArray exifOf(QDataStream::ByteOrder order, int orientation)
{
    return (order == QDataStream::BigEndian ? "MM" : "II")
           + packed(order, quint16{42}, 8U, quint16{1}, quint16{0x0112}, quint16{3}, 1U,
                    static_cast<quint16>(orientation), quint16{0}, 0U);
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
{
    quint32 checksum = ~0U;
    for (const char byte : QByteArray(type + data)) {
        checksum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            checksum = (checksum >> 1) ^ (0xEDB88320U * (checksum & 1));
    }
    return packed(QDataStream::BigEndian, static_cast<quint32>(data.size())) + type + data
           + packed(QDataStream::BigEndian, ~checksum);
}

QByteArray riffChunk(const QByteArray& type, const QByteArray& data)
{
    return type + packed(QDataStream::LittleEndian, static_cast<quint32>(data.size())) + data;
}

} // namespace

cv::Mat slopes()
{
    cv::Mat_<cv::Vec3b> image(24, 40);
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x)
            image(y, x) = cv::Vec3i(6 * x, 10 * y, 250 - 3 * x - 4 * y);
    }
    return image;
}

QImage toQImage(const cv::Mat& rgb)
{
    return QImage(rgb.data, rgb.cols, rgb.rows, static_cast<qsizetype>(rgb.step), QImage::Format_RGB888).copy();
}

cv::Mat toMat(const QImage& image)
{
    QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    return cv::Mat(rgb.height(), rgb.width(), CV_8UC3, rgb.bits(), rgb.bytesPerLine()).clone();
}

double difference(const cv::Mat& first, const cv::Mat& second)
{
    const bool comparable = first.size() == second.size() && first.type() == second.type();
    return comparable ? cv::norm(first, second, cv::NORM_INF) : qInf();
}

QByteArray savedByQt(const QImage& image, const char* format, bool progressive)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    writer.setQuality(100);
    writer.setProgressiveScanWrite(progressive);
    if (!writer.write(image))
        throw std::runtime_error(writer.errorString().toStdString());
    return buffer.data();
}

QByteArray losslessWebp(const cv::Mat& rgbOrRgba)
{
    const auto encode = rgbOrRgba.channels() == 4 ? WebPEncodeLosslessRGBA : WebPEncodeLosslessRGB;
    uint8_t* output = nullptr;
    const size_t size =
        encode(rgbOrRgba.data, rgbOrRgba.cols, rgbOrRgba.rows, static_cast<int>(rgbOrRgba.step), &output);
    QByteArray bytes(reinterpret_cast<const char*>(output), static_cast<qsizetype>(size));
    WebPFree(output);
    return bytes;
}

QByteArray tiffOf(const cv::Mat& pixels, int orientation)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("made.tif");
    TIFF* tiff = TIFFOpen(qPrintable(path), "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.cols);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.rows);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * pixels.elemSize1()));
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, pixels.channels() > 2 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 8);
    TIFFSetField(tiff, TIFFTAG_ORIENTATION, orientation);
    if (const uint16_t alpha = EXTRASAMPLE_UNASSALPHA; pixels.channels() % 2 == 0)
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
    for (int y = 0; y < pixels.rows; ++y)
        TIFFWriteScanline(tiff, pixels.row(y).clone().data, y, 0);
    TIFFClose(tiff);
    return readFile(path);
}

QByteArray heicOf(const cv::Mat& rgb, int orientation)
{
    heif_init(nullptr);
    heif_context* context = heif_context_alloc();
    heif_encoder* encoder = nullptr;
    if (heif_context_get_encoder_for_format(context, heif_compression_HEVC, &encoder).code != heif_error_Ok)
        throw std::runtime_error("libheif has no HEVC encoder");
    heif_encoder_set_lossless(encoder, 1);
    heif_encoder_set_parameter_string(encoder, "chroma", "444");
    heif_encoder_set_parameter_string(encoder, "preset", "ultrafast");
    heif_image* image = nullptr;
    heif_image_create(rgb.cols, rgb.rows, heif_colorspace_RGB, heif_chroma_interleaved_RGB, &image);
    heif_image_add_plane(image, heif_channel_interleaved, rgb.cols, rgb.rows, 8);
    int stride = 0;
    uint8_t* rows = heif_image_get_plane(image, heif_channel_interleaved, &stride);
    rgb.copyTo(cv::Mat(rgb.size(), CV_8UC3, rows, stride));
    heif_encoding_options* options = heif_encoding_options_alloc();
    options->image_orientation = static_cast<heif_orientation>(orientation);
    heif_context_encode_image(context, image, encoder, options, nullptr);

    QByteArray file;
    heif_writer writer{1, [](heif_context*, const void* data, size_t size, void* target) {
                           static_cast<QByteArray*>(target)->append(static_cast<const char*>(data),
                                                                    static_cast<qsizetype>(size));
                           return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                       }};
    heif_context_write(context, &writer, &file);
    heif_encoding_options_free(options);
    heif_image_release(image);
    heif_encoder_release(encoder);
    heif_context_free(context);
    return file;
}

QByteArray slopesAs(const QString& format)
{
    if (format == "HEIC")
        return heicOf(slopes());
    if (format == "WebP")
        return losslessWebp(slopes());
    if (format == "TIFF")
        return tiffOf(slopes());
    return savedByQt(toQImage(slopes()), qPrintable(format.section(' ', -1)), format.startsWith("progressive"));
}

QStringList madeFormats()
{
    return {"PNG", "JPEG", "progressive JPEG", "WebP", "TIFF", "BMP"};
}

QByteArray bmpOf(cv::Size size, int bits, int compression, const QByteArray& rest, const QByteArray& pixels)
{
    const int start = 54 + static_cast<int>(rest.size());
    return "BM"
           + packed(QDataStream::LittleEndian, start + static_cast<int>(pixels.size()), 0, start, 40, size.width,
                    size.height, quint16{1}, static_cast<quint16>(bits), compression, 0, 0, 0, 0, 0)
           + rest + pixels;
}

QByteArray withOrientation(const QByteArray& file, int orientation)
{
    if (file.startsWith("\x89PNG"))
        return QByteArray(file).insert(33, pngChunk("eXIf", exifOf(QDataStream::BigEndian, orientation)));
    const QByteArray exif = exifOf(QDataStream::LittleEndian, orientation);
    if (!file.startsWith("RIFF")) {
        const QByteArray marker =
            packed(QDataStream::BigEndian, quint16{0xFFE1}, static_cast<quint16>(exif.size() + 8));
        return QByteArray(file).insert(2, marker + QByteArray("Exif\0\0", 6) + exif);
    }
    int width = 0;
    int height = 0;
    WebPGetInfo(reinterpret_cast<const uint8_t*>(file.constData()), file.size(), &width, &height);
    const auto threeBytes = [](int number) { return packed(QDataStream::LittleEndian, number).left(3); };
    const QByteArray features = packed(QDataStream::LittleEndian, 8) + threeBytes(width - 1) + threeBytes(height - 1);
    return riffChunk("RIFF", "WEBP" + riffChunk("VP8X", features) + file.mid(12) + riffChunk("EXIF", exif));
}

QByteArray mutated(QByteArray bytes, quint32 seed)
{
    QRandomGenerator random(seed);
    for (int changes = random.bounded(1, 4); changes > 0; --changes) {
        // Half of the changes fall on the header.
        const qint64 reach = random.bounded(2) == 0 ? std::min<qint64>(bytes.size(), 200) : bytes.size();
        const qint64 at = random.bounded(reach);
        switch (random.bounded(6)) {
        case 0:
            bytes.remove(at, random.bounded(1, 8));
            break;
        case 1:
            bytes.insert(at, bytes.mid(at, random.bounded(1, 8)));
            break;
        case 2:
            bytes[at] = static_cast<char>(random.bounded(256));
            break;
        default:
            bytes[at] = static_cast<char>(bytes.at(at) ^ (1 << random.bounded(8)));
        }
    }
    return bytes;
}

} // namespace stoker::test
