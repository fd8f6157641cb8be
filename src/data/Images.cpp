#include "data/Images.h"

#include "formats/ImageFile.h"

#include <ATen/ops/from_blob.h>

namespace stoker::data {

FileKind imageFiles()
{
    static_assert(formats::kImageSignatureBytes <= kSniffedBytes);
    return {formats::hasImageExtension, Message("images (PNG, JPEG, WebP, TIFF, BMP or HEIC)"),
            formats::hasImageSignature, QString("dcm dds exr hdr j2k jp2 jxl pbm pgm pnm ppm psd tga").split(u' ')};
}

Remarks remarksOn(const formats::ImageFacts& facts)
{
    Remarks remarks;
    if (facts.kind.isGrey)
        remarks.emplace_back("Grey images, which are repeated on all three channels");
    if (facts.kind.hasAlpha)
        remarks.emplace_back("Images with transparency, which is laid over white");
    if (facts.kind.isDeep)
        remarks.emplace_back("Images of more than 8 bits, whose full range is scaled to 8");
    if (facts.kind.isCmyk)
        remarks.emplace_back("CMYK images, which are converted to RGB");
    if (facts.isTurned)
        remarks.emplace_back("Images that are turned upright by their EXIF orientation");
    return remarks;
}

at::Tensor toTensor(const cv::Mat& image)
{
    const cv::Mat owner = image.isContinuous() && image.u ? image : image.clone();
    return at::from_blob(
        owner.data, {owner.rows, owner.cols, 3}, [owner](void*) {}, at::kByte);
}

cv::Mat viewAsImage(const at::Tensor& pixels)
{
    TORCH_CHECK(pixels.is_cpu() && pixels.is_contiguous() && pixels.dim() == 3 && pixels.size(2) == 3);
    return {static_cast<int>(pixels.size(0)), static_cast<int>(pixels.size(1)), CV_8UC3, pixels.data_ptr<uint8_t>()};
}

at::Tensor toUnitRange(const at::Tensor& pixels)
{
    return pixels.to(at::kFloat).div_(255).permute({0, 3, 1, 2});
}

} // namespace stoker::data
