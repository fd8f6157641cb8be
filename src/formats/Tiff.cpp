#include "formats/ImageDecoder.h"

#include <QScopeGuard>

#include <opencv2/imgproc.hpp>

#include <tiffio.h>

#include <array>

namespace stoker::formats {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "libtiff's packed pixels are taken as the bytes R, G, B, A");

/// Reads the first picture of the file.
class TiffDecoder final : public ImageDecoder {
public:
    explicit TiffDecoder(QIODevice& source)
        : m_source(source)
    {}

    ImageHeader header() override
    {
        open();
        std::array<char, kReasonBytes> reason{};
        if (TIFFRGBAImageOK(m_tiff.get(), reason.data()) == 0)
            throw unsupported(reason.data());
        const int orientation = field<uint16_t>(TIFFTAG_ORIENTATION);
        const bool isKnown = orientation >= ORIENTATION_TOPLEFT && orientation <= ORIENTATION_LEFTBOT;
        return {field<uint32_t>(TIFFTAG_IMAGEWIDTH), field<uint32_t>(TIFFTAG_IMAGELENGTH),
                isKnown ? orientation : ORIENTATION_TOPLEFT, kind()};
    }

    QByteArray colourProfile() override
    {
        uint32_t size = 0;
        const char* bytes = nullptr;
        TIFFGetField(m_tiff.get(), TIFFTAG_ICCPROFILE, &size, &bytes);
        return {bytes, size};
    }

    cv::Mat pixels() override
    {
        TIFFRGBAImage reader{};
        std::array<char, kReasonBytes> reason{};
        if (TIFFRGBAImageBegin(&reader, m_tiff.get(), 1, reason.data()) == 0)
            throw unsupported(reason.data());
        const auto end = qScopeGuard([&] { TIFFRGBAImageEnd(&reader); });
        // libtiff can flip but not turn, so it is asked to do neither.
        reader.req_orientation = reader.orientation;
        cv::Mat image(static_cast<int>(reader.height), static_cast<int>(reader.width), CV_8UC4);
        m_fault.clear();
        if (TIFFRGBAImageGet(&reader, image.ptr<uint32_t>(), reader.width, reader.height) == 0 || !m_fault.isEmpty())
            throw failure();

        // libtiff multiplies by alpha, except in interleaved grey.
        const bool isGrey =
            reader.photometric == PHOTOMETRIC_MINISBLACK || reader.photometric == PHOTOMETRIC_MINISWHITE;
        const bool isStraight = reader.alpha == EXTRASAMPLE_UNASSALPHA && isGrey && reader.isContig != 0;
        if (reader.alpha != 0 && !isStraight)
            cv::cvtColor(image, image, cv::COLOR_mRGBA2RGBA);
        return image;
    }

    cv::Mat deepPixels() override
    {
        const auto photometric = field<uint16_t>(TIFFTAG_PHOTOMETRIC);
        const int colours = photometric == PHOTOMETRIC_RGB ? 3 : 1;
        std::vector<cv::Mat> planes;
        if (field<uint16_t>(TIFFTAG_BITSPERSAMPLE) != 16 || field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL) > colours + 1
            || field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL) < colours || photometric > PHOTOMETRIC_RGB)
            return pixels();
        const int samples = field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
        if (field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG)
            cv::split(readPlane(0, samples), planes);
        while (std::ssize(planes) < samples)
            planes.push_back(readPlane(static_cast<uint16_t>(planes.size()), 1));

        if (photometric == PHOTOMETRIC_MINISWHITE)
            planes[0] = ~planes[0];
        for (int colour = 0; samples > colours && isPremultiplied() && colour < colours; ++colour)
            cv::divide(planes[colour], planes.back(), planes[colour], USHRT_MAX);
        planes.insert(planes.begin(), 3 - colours, cv::Mat(planes.front()));
        cv::Mat image;
        cv::merge(planes, image);
        return image;
    }

private:
    static constexpr size_t kReasonBytes = 1024;

    [[nodiscard]] bool isPremultiplied() const
    {
        uint16_t count = 0;
        const uint16_t* meanings = nullptr;
        TIFFGetFieldDefaulted(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &meanings);
        return count > 0 && meanings[0] == EXTRASAMPLE_ASSOCALPHA;
    }

    /// Of 16-bit samples, from tiles or strips.
    cv::Mat readPlane(uint16_t plane, int channels)
    {
        TIFF* tiff = m_tiff.get();
        const auto side = [this](uint32_t tag) {
            return static_cast<int>(std::min<uint32_t>(field<uint32_t>(tag), INT_MAX));
        };
        cv::Mat image(side(TIFFTAG_IMAGELENGTH), side(TIFFTAG_IMAGEWIDTH), CV_16UC(channels));
        const bool isTiled = TIFFIsTiled(tiff) != 0;
        const cv::Size size = isTiled ? cv::Size(side(TIFFTAG_TILEWIDTH), side(TIFFTAG_TILELENGTH))
                                      : cv::Size(image.cols, std::min(side(TIFFTAG_ROWSPERSTRIP), image.rows));
        if (size.empty() || qint64{size.width} * size.height >= kMaxImagePixels)
            throw failure();
        cv::Mat block = cv::Mat::zeros(size, image.type());
        const auto bytes = static_cast<tmsize_t>(block.total() * block.elemSize());
        for (int top = 0; top < image.rows; top += size.height) {
            for (int left = 0; left < image.cols; left += size.width) {
                if ((isTiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane), block.data, bytes)
                             : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), block.data, bytes))
                    < 0)
                    throw failure();
                const cv::Rect place = cv::Rect({left, top}, size) & cv::Rect({}, image.size());
                block({{}, place.size()}).copyTo(image(place));
            }
        }
        return image;
    }

    void open()
    {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       &TIFFOpenOptionsFree);
        if (!options)
            throw std::bad_alloc();
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), tmsize_t{2} << 30);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepFault, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "TIFF", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
            [](thandle_t) { return 0; }, size, nullptr, nullptr, options.get()));
        if (!m_tiff)
            throw failure();
    }

    template <typename T>
    [[nodiscard]] T field(uint32_t tag) const
    {
        T value = 0;
        TIFFGetFieldDefaulted(m_tiff.get(), tag, &value);
        return value;
    }

    [[nodiscard]] PixelKind kind() const
    {
        const auto photometric = field<uint16_t>(TIFFTAG_PHOTOMETRIC);
        uint16_t extraSamples = 0;
        const uint16_t* meanings = nullptr;
        TIFFGetFieldDefaulted(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &extraSamples, &meanings);
        return {.isGrey = photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MINISWHITE,
                .hasAlpha = extraSamples > 0,
                .isDeep = field<uint16_t>(TIFFTAG_BITSPERSAMPLE) > 8,
                .isCmyk = photometric == PHOTOMETRIC_SEPARATED,
                .hasMorePages = TIFFLastDirectory(m_tiff.get()) == 0};
    }

    [[nodiscard]] Error failure() const
    {
        return m_ranOut ? truncatedImage() : damagedImage(Message::verbatim(m_fault));
    }

    static Error unsupported(const char* reason)
    {
        return Error(Message("Stoker does not read this kind of TIFF (%1); save it with 8 or 16 bits a channel",
                             QString::fromLatin1(reason)));
    }

    static int keepFault(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format, va_list arguments)
    {
        if (QString& fault = static_cast<TiffDecoder*>(handle)->m_fault; fault.isEmpty())
            fault = QString::vasprintf(format, arguments).simplified();
        return 1;
    }

    static tmsize_t read(thandle_t handle, void* destination, tmsize_t wanted)
    {
        auto& decoder = *static_cast<TiffDecoder*>(handle);
        const qint64 got = decoder.m_source.read(static_cast<char*>(destination), wanted);
        decoder.m_ranOut |= got < wanted;
        return got;
    }

    static toff_t seek(thandle_t handle, toff_t offset, int origin)
    {
        auto& decoder = *static_cast<TiffDecoder*>(handle);
        const toff_t end = size(handle);
        const toff_t target = offset + (origin == SEEK_SET ? 0 : origin == SEEK_END ? end : decoder.m_source.pos());
        decoder.m_ranOut |= target > end;
        return target <= end && decoder.m_source.seek(static_cast<qint64>(target)) ? target : ~toff_t{0};
    }

    static toff_t size(thandle_t handle) { return static_cast<TiffDecoder*>(handle)->m_source.size(); }

    QIODevice& m_source;
    QString m_fault;
    bool m_ranOut = false;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, &TIFFClose};
};

} // namespace

std::unique_ptr<ImageDecoder> makeTiffDecoder(QIODevice& source)
{
    return std::make_unique<TiffDecoder>(source);
}

} // namespace stoker::formats
