#include "formats/ImageFile.h"

#include <QScopeGuard>

#include <csetjmp>
#include <cstdio>
#include <cstdlib>

#include <jpeglib.h>

namespace stoker::formats {
namespace {

/// libjpeg leaves by longjmp, so this has no locals with a destructor.
bool compressJpeg(jpeg_compress_struct& info, const cv::Mat& rgb, int quality, uchar** bytes, unsigned long* size)
{
    std::jmp_buf escape;
    info.client_data = &escape;
    info.err->error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    if (setjmp(escape) != 0)
        return false;
    jpeg_create_compress(&info);
    jpeg_mem_dest(&info, bytes, size);
    info.image_width = rgb.cols;
    info.image_height = rgb.rows;
    info.input_components = 3;
    info.in_color_space = JCS_RGB;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    jpeg_start_compress(&info, TRUE);
    while (info.next_scanline < info.image_height) {
        auto* row = const_cast<uchar*>(rgb.ptr(static_cast<int>(info.next_scanline)));
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    return true;
}

} // namespace

cv::Mat throughJpeg(const cv::Mat& rgb, int quality)
{
    CV_CheckTypeEQ(rgb.type(), CV_8UC3, "Only 8-bit RGB is encoded");
    jpeg_error_mgr errors{};
    jpeg_compress_struct info{};
    info.err = jpeg_std_error(&errors);
    uchar* bytes = nullptr;
    unsigned long size = 0;
    const auto destroy = qScopeGuard([&] { jpeg_destroy_compress(&info); });
    if (!compressJpeg(info, rgb, quality, &bytes, &size))
        throw std::bad_alloc();
    const std::unique_ptr<uchar, decltype(&std::free)> owner(bytes, &std::free);
    return decodeImage(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)), {});
}

} // namespace stoker::formats
