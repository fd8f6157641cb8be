#include "formats/ImageDecoder.h"

#include <opencv2/imgproc.hpp>

#include <libheif/heif.h>

#include <mutex>

namespace stoker::formats {
namespace {

template <auto Release>
struct HeifRelease {
    void operator()(auto* object) const { Release(object); }
};

template <typename T, auto Release>
using HeifOwned = std::unique_ptr<T, HeifRelease<Release>>;

QIODevice& heifSource(void* device)
{
    return *static_cast<QIODevice*>(device);
}

/// HEIC and AVIF. libheif applies the container's own rotation, which by the standard replaces EXIF's.
class HeifDecoder final : public ImageDecoder {
public:
    explicit HeifDecoder(QIODevice& source)
        : m_source(source)
    {
        static std::once_flag pluginsLoaded;
        std::call_once(pluginsLoaded, [] { heif_init(nullptr); });
        m_context.reset(heif_context_alloc());
        heif_context_set_max_decoding_threads(m_context.get(), 0);

        m_reader.reader_api_version = 1;
        m_reader.get_position = [](void* device) -> int64_t { return heifSource(device).pos(); };
        m_reader.read = [](void* data, size_t size, void* device) {
            const auto wanted = static_cast<qint64>(size);
            return heifSource(device).read(static_cast<char*>(data), wanted) == wanted ? 0 : 1;
        };
        m_reader.seek = [](int64_t position, void* device) {
            return position >= 0 && position <= heifSource(device).size() && heifSource(device).seek(position) ? 0 : 1;
        };
        m_reader.wait_for_file_size = [](int64_t size, void* device) {
            return size <= heifSource(device).size() ? heif_reader_grow_status_size_reached
                                                     : heif_reader_grow_status_size_beyond_eof;
        };
    }

    ImageHeader header() override
    {
        check(heif_context_read_from_reader(m_context.get(), &m_reader, &m_source, nullptr));
        heif_image_handle* handle = nullptr;
        check(heif_context_get_primary_image_handle(m_context.get(), &handle));
        m_handle.reset(handle);
        m_header = {.width = heif_image_handle_get_width(handle),
                    .height = heif_image_handle_get_height(handle),
                    .kind = {.hasAlpha = heif_image_handle_has_alpha_channel(handle) != 0,
                             .isDeep = heif_image_handle_get_luma_bits_per_pixel(handle) > 8}};
        return m_header;
    }

    QByteArray colourProfile() override
    {
        QByteArray profile(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(m_handle.get())), '\0');
        if (!profile.isEmpty())
            check(heif_image_handle_get_raw_color_profile(m_handle.get(), profile.data()));
        return profile;
    }

    cv::Mat pixels() override
    {
        const bool hasAlpha = m_header.kind.hasAlpha;
        cv::Mat result =
            hasAlpha ? decode(heif_chroma_interleaved_RGBA, CV_8UC4) : decode(heif_chroma_interleaved_RGB, CV_8UC3);
        if (hasAlpha && heif_image_handle_is_premultiplied_alpha(m_handle.get()) != 0)
            cv::cvtColor(result, result, cv::COLOR_mRGBA2RGBA);
        return result;
    }

    cv::Mat deepPixels() override
    {
        if (m_header.kind.hasAlpha)
            return pixels(); // Its alpha may have another depth than its colours.
        const int bits = heif_image_handle_get_luma_bits_per_pixel(m_handle.get());
        return decode(heif_chroma_interleaved_RRGGBB_LE, CV_16UC3) * (USHRT_MAX / (std::exp2(bits) - 1));
    }

private:
    cv::Mat decode(heif_chroma layout, int type)
    {
        const HeifOwned<heif_decoding_options, heif_decoding_options_free> options(heif_decoding_options_alloc());
        options->convert_hdr_to_8bit = CV_MAT_DEPTH(type) == CV_8U ? 1 : 0;
        heif_image* decoded = nullptr;
        check(heif_decode_image(m_handle.get(), &decoded, heif_colorspace_RGB, layout, options.get()));
        const HeifOwned<heif_image, heif_image_release> image(decoded);

        int stride = 0;
        uint8_t* rows = heif_image_get_plane(decoded, heif_channel_interleaved, &stride);
        const cv::Size size(static_cast<int>(m_header.width), static_cast<int>(m_header.height));
        if (rows == nullptr || heif_image_get_width(decoded, heif_channel_interleaved) < size.width
            || heif_image_get_height(decoded, heif_channel_interleaved) < size.height)
            throw damagedImage(Message("its pixels do not fill the size in its header"));
        return cv::Mat(size, type, rows, stride).clone();
    }

    static void check(const heif_error& error)
    {
        if (error.code == heif_error_Ok)
            return;
        const QString reason = QString::fromUtf8(error.message).simplified();
        if (error.subcode == heif_suberror_End_of_data)
            throw truncatedImage();
        if (error.code == heif_error_Unsupported_feature)
            throw Error(Message("this system's libheif cannot decode it (%1); convert it to PNG or JPEG", reason));
        throw damagedImage(Message::verbatim(reason));
    }

    QIODevice& m_source;
    heif_reader m_reader{};
    HeifOwned<heif_context, heif_context_free> m_context;
    HeifOwned<heif_image_handle, heif_image_handle_release> m_handle;
    ImageHeader m_header;
};

} // namespace

std::unique_ptr<ImageDecoder> makeHeifDecoder(QIODevice& source)
{
    return std::make_unique<HeifDecoder>(source);
}

} // namespace stoker::formats
