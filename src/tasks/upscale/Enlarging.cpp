#include "tasks/upscale/Enlarging.h"

#include "core/Error.h"
#include "data/Bicubic.h"
#include "data/Images.h"
#include "formats/ImageFile.h"
#include "nn/ImageScores.h"
#include "tasks/upscale/UpscaleSettings.h"

#include <QFileInfo>

namespace stoker::upscale {

namespace {

constexpr int kMaxPreviewSide = 2048;
constexpr qint64 kMaxOutputPixels = 600'000'000;

cv::Mat enlargeInTiles(Upscaler& network, const cv::Mat& input, int scale, int tileSide, const Progress& progress)
{
    constexpr int kLeastCore = 32;
    const int reach = network.reach();
    const auto coreSide = [&](int side) {
        return side <= tileSide ? side : std::max(tileSide - 2 * reach, kLeastCore);
    };
    const cv::Size core(coreSide(input.cols), coreSide(input.rows));
    const cv::Rect whole({}, input.size());
    const at::Device device = network.parameters().front().device();

    cv::Mat output(input.size() * scale, CV_8UC3);
    qint64 done = 0;
    for (int top = 0; top < input.rows; top += core.height) {
        for (int left = 0; left < input.cols; left += core.width) {
            progress.report(done, static_cast<qint64>(input.total()));
            const cv::Rect kept = cv::Rect({left, top}, core) & whole;
            const cv::Rect tile = (kept - cv::Point(reach, reach) + cv::Size(2 * reach, 2 * reach)) & whole;
            const at::Tensor batch = data::toUnitRange(data::toTensor(input(tile)).unsqueeze(0).to(device));
            const at::Tensor pixels = data::toPixels(network.forward(batch))[0].cpu();
            data::viewAsImage(pixels)({(kept.tl() - tile.tl()) * scale, kept.size() * scale})
                .copyTo(output({kept.tl() * scale, kept.size() * scale}));
            done += kept.area();
        }
    }
    return output;
}

cv::Mat1d scoredPart(const cv::Mat& image, int scale)
{
    return nn::luma(image({scale, scale, image.cols - 2 * scale, image.rows - 2 * scale}));
}

/// The original is empty if the image is to be enlarged as it is.
ImagePair readPreviewImages(const Settings& inputs, int scale)
{
    const cv::Mat image = formats::readImage(inputs[kPreviewImage]);
    constexpr int kLeastOriginalSide = 256;
    const bool isSmall = inputs[kPreviewInput].isEmpty() && std::min(image.cols, image.rows) < kLeastOriginalSide;
    if (inputs[kPreviewUse] == "input" || (inputs[kPreviewUse] == "auto" && isSmall))
        return {image, {}};
    if (!inputs[kPreviewInput].isEmpty())
        return ImagePair::aligned(formats::readImage(inputs[kPreviewInput]), image, scale);
    if (std::min(image.cols, image.rows) < 3 * scale)
        throw Error(Message("%1 is too small to be shrunk. Use it as the input instead.", inputs[kPreviewImage]));
    return ImagePair::fromOriginal(image, scale);
}

} // namespace

Enlarger bicubicEnlarger(int scale)
{
    return {scale, [scale](const cv::Mat& input, const Progress&) { return data::enlargeBicubic(input, scale); }};
}

Enlarger networkEnlarger(const std::shared_ptr<Upscaler>& network, int scale, int tileSide)
{
    return {scale, [=](const cv::Mat& input, const Progress& progress) {
                return enlargeInTiles(*network, input, scale, tileSide, progress);
            }};
}

NamedValues scoreEnlarged(const cv::Mat& output, const cv::Mat& original, int scale)
{
    const cv::Mat1d first = scoredPart(output, scale);
    const cv::Mat1d second = scoredPart(original, scale);
    return {{"psnr", nn::psnr(first, second)}, {"ssim", nn::ssim(first, second)}};
}

std::vector<ScoreSpec> upscaleScores()
{
    return {{"psnr", Message("PSNR"), "dB", 2}, {"ssim", Message("SSIM"), {}, 4}};
}

Preview previewEnlarged(const Enlarger& enlarger, const Settings& inputs, const Progress& progress)
{
    const int scale = enlarger.scale;
    ImagePair pair = readPreviewImages(inputs, scale);
    const cv::Rect shown = middleOf(pair.input.size(), kMaxPreviewSide / scale);
    const Message extent = shown.size() == pair.input.size() ? Message() : Message("middle part");
    const bool hasTruth = !pair.original.empty();
    pair = hasTruth ? pair.part(shown) : ImagePair{pair.input(shown), {}};

    const auto scored = [&](PanelRole role, const Message& label, const cv::Mat& image) {
        PreviewPanel panel{role, label, formats::toPicture(image)};
        if (hasTruth) {
            const double psnr = nn::psnr(scoredPart(image, scale), scoredPart(pair.original, scale));
            panel.detail = Message::verbatim(upscaleScores().front().format(psnr));
        }
        return panel;
    };
    Preview preview{QFileInfo(inputs[kPreviewImage]).fileName()};
    preview.panels = {{PanelRole::Input, Message("Input"), formats::toPicture(pair.input), extent},
                      scored(PanelRole::Baseline, Message("Bicubic"), data::enlargeBicubic(pair.input, scale)),
                      scored(PanelRole::Output, Message("Model"), enlarger.enlarge(pair.input, progress))};
    if (hasTruth)
        preview.panels.push_back({PanelRole::Truth, Message("Original"), formats::toPicture(pair.original)});
    return preview;
}

QByteArray enlargeFile(const Enlarger& enlarger, const QString& path, const Progress& progress)
{
    const cv::Size size = formats::probeImage(path).size * enlarger.scale;
    if (qint64{size.width} * size.height > kMaxOutputPixels) {
        throw Error(Message("%1 would grow to %2 by %3 pixels, over the limit of %4 megapixels. Cut it into parts.",
                            path, size.width, size.height, kMaxOutputPixels / 1'000'000));
    }
    return formats::encodePng(enlarger.enlarge(formats::readImage(path), progress));
}

} // namespace stoker::upscale
