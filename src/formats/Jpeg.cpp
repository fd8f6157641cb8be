#include "formats/ImageDecoder.h"
#include "formats/Orientation.h"

#include <array>
#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace stoker::formats {
namespace {

constexpr int kExifMarker = JPEG_APP0 + 1;
constexpr int kProfileMarker = JPEG_APP0 + 2;
/// Each scan of a progressive file is a pass over the whole picture. Real files have about ten.
constexpr int kMaxJpegScans = 500;

/// Whether libjpeg gives this warning for files whose pixels are all there.
bool isHarmlessJpegWarning(int code)
{
    return code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM
           || code == JWRN_NOT_SEQUENTIAL;
}

/// Adobe's programs store each ink inverted.
cv::Mat cmykToRgb(const cv::Mat& cmyk, bool inverted)
{
    cv::Mat_<cv::Vec3b> rgb(cmyk.size());
    std::transform(cmyk.begin<cv::Vec4b>(), cmyk.end<cv::Vec4b>(), rgb.begin(), [inverted](const cv::Vec4b& inks) {
        const cv::Vec4b light = inverted ? inks : cv::Vec4b::all(255) - inks;
        const auto darken = [&](int channel) { return static_cast<uchar>((light[channel] * light[3] + 127) / 255); };
        return cv::Vec3b(darken(0), darken(1), darken(2));
    });
    return rgb;
}

class JpegDecoder final : public ImageDecoder {
public:
    explicit JpegDecoder(QIODevice& source)
        : m_source(source)
    {
        m_info.client_data = this;
        m_info.err = jpeg_std_error(&m_errors);
        m_errors.error_exit = fail;
        m_errors.emit_message = [](j_common_ptr info, int level) {
            if (level < 0 && !isHarmlessJpegWarning(info->err->msg_code))
                fail(info);
        };
        guarded([this] { jpeg_create_decompress(&m_info); });
        m_info.src = &m_input;
        m_info.progress = &m_progress;
    }

    ~JpegDecoder() override { jpeg_destroy_decompress(&m_info); }

    ImageHeader header() override
    {
        guarded([this] {
            jpeg_save_markers(&m_info, kExifMarker, 0xFFFF);
            jpeg_save_markers(&m_info, kProfileMarker, 0xFFFF);
            jpeg_read_header(&m_info, TRUE);
            // Elsewhere a cut cannot be told from the end of the data.
            m_mayLackEndMarker = jpeg_has_multiple_scans(&m_info) == FALSE && m_info.arith_code == FALSE;
        });
        ImageHeader header{
            .width = m_info.image_width,
            .height = m_info.image_height,
            .kind = {.isGrey = m_info.out_color_space == JCS_GRAYSCALE, .isCmyk = m_info.out_color_space == JCS_CMYK}};
        for (jpeg_saved_marker_ptr marker = m_info.marker_list; marker != nullptr; marker = marker->next) {
            if (const QByteArrayView data(marker->data, marker->data_length); data.startsWith(kExifPrefix)) {
                header.orientation = exifOrientation(data);
                break;
            }
        }
        return header;
    }

    QByteArray colourProfile() override
    {
        // It comes in parts, in order, each after a name and two bytes that number it.
        constexpr qsizetype kPreambleBytes = 14;
        QByteArray profile;
        for (jpeg_saved_marker_ptr marker = m_info.marker_list; marker != nullptr; marker = marker->next) {
            if (const QByteArrayView data(marker->data, marker->data_length);
                data.size() > kPreambleBytes && data.startsWith("ICC_PROFILE"))
                profile += data.sliced(kPreambleBytes).toByteArray();
        }
        return profile;
    }

    cv::Mat pixels() override
    {
        const bool hasInks = m_info.out_color_space == JCS_CMYK;
        if (!hasInks)
            m_info.out_color_space = JCS_RGB;
        cv::Mat image(static_cast<int>(m_info.image_height), static_cast<int>(m_info.image_width),
                      hasInks ? CV_8UC4 : CV_8UC3);
        guarded([&] {
            jpeg_start_decompress(&m_info);
            while (m_info.output_scanline < m_info.output_height) {
                JSAMPROW row = image.ptr(static_cast<int>(m_info.output_scanline));
                jpeg_read_scanlines(&m_info, &row, 1);
            }
        });
        return hasInks ? cmykToRgb(image, m_info.saw_Adobe_marker != FALSE) : image;
    }

private:
    template <typename Info>
    static JpegDecoder& self(Info* info)
    {
        return *static_cast<JpegDecoder*>(info->client_data);
    }

    /// libjpeg reports errors by a long jump, so `work` must hold nothing that has a destructor.
    template <typename Work>
    void guarded(const Work& work)
    {
        if (setjmp(m_failure) != 0)
            throw failure();
        work();
    }

    template <typename Info>
    [[noreturn]] static void fail(Info* info)
    {
        std::longjmp(self(info).m_failure, 1);
    }

    Error failure()
    {
        if (m_ranOut)
            return truncatedImage();
        if (m_info.input_scan_number > kMaxJpegScans)
            return Error(Message("it has more than %1 scans", kMaxJpegScans));
        std::array<char, JMSG_LENGTH_MAX> text{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_info), text.data());
        return damagedImage(Message::verbatim(QString::fromLatin1(text.data())));
    }

    static boolean refill(j_decompress_ptr info)
    {
        JpegDecoder& decoder = self(info);
        auto& buffer = decoder.m_buffer;
        qint64 count = decoder.m_source.read(reinterpret_cast<char*>(buffer.data()), std::ssize(buffer));
        if (count <= 0) {
            decoder.m_ranOut = true;
            if (!decoder.m_mayLackEndMarker)
                fail(info);
            // If pixels are missing too, libjpeg warns when it meets this marker.
            buffer[0] = 0xFF;
            buffer[1] = JPEG_EOI;
            count = 2;
        }
        info->src->next_input_byte = buffer.data();
        info->src->bytes_in_buffer = static_cast<size_t>(count);
        return TRUE;
    }

    static void skip(j_decompress_ptr info, long count)
    {
        const qint64 buffered = std::clamp<qint64>(count, 0, static_cast<qint64>(info->src->bytes_in_buffer));
        info->src->next_input_byte += buffered;
        info->src->bytes_in_buffer -= buffered;
        if (count > buffered)
            self(info).m_source.skip(count - buffered);
    }

    static void limitScans(j_common_ptr info)
    {
        if (self(info).m_info.input_scan_number > kMaxJpegScans)
            fail(info);
    }

    QIODevice& m_source;
    std::array<JOCTET, 16384> m_buffer{};
    jpeg_decompress_struct m_info{};
    jpeg_error_mgr m_errors{};
    jpeg_source_mgr m_input{.init_source = [](j_decompress_ptr) {},
                            .fill_input_buffer = refill,
                            .skip_input_data = skip,
                            .resync_to_restart = jpeg_resync_to_restart,
                            .term_source = [](j_decompress_ptr) {}};
    jpeg_progress_mgr m_progress{.progress_monitor = limitScans};
    std::jmp_buf m_failure{};
    bool m_mayLackEndMarker = false;
    bool m_ranOut = false;
};

} // namespace

std::unique_ptr<ImageDecoder> makeJpegDecoder(QIODevice& source)
{
    return std::make_unique<JpegDecoder>(source);
}

} // namespace stoker::formats
