#pragma once

#include "core/Preview.h"
#include "core/Progress.h"
#include "core/Scores.h"
#include "tasks/upscale/ImagePair.h"
#include "tasks/upscale/Networks.h"

// Scores, previews and predictions, for any way of enlarging an image.
namespace stoker::upscale {

struct Enlarger {
    int scale = 0;
    std::function<cv::Mat(const cv::Mat& input, const Progress& progress)> enlarge;
};

[[nodiscard]] Enlarger bicubicEnlarger(int scale);

/// Runs a large image through `network` in tiles, to bound the memory. They overlap by the network's reach, so there
/// are no seams. `tileSide` counts input pixels, the overlap included.
[[nodiscard]] Enlarger networkEnlarger(const std::shared_ptr<Upscaler>& network, int scale, int tileSide = 256);

/// PSNR and SSIM by the papers' protocol: 8-bit images, the Y channel, and a border of `scale` pixels left out.
[[nodiscard]] NamedValues scoreEnlarged(const cv::Mat& output, const cv::Mat& original, int scale);
[[nodiscard]] std::vector<ScoreSpec> upscaleScores();

/// Input, bicubic, the model's output and, where there is one, the original. Of a large image, only the middle.
[[nodiscard]] Preview previewEnlarged(const Enlarger& enlarger, const Settings& inputs, const Progress& progress);

/// A PNG file's content.
[[nodiscard]] QByteArray enlargeFile(const Enlarger& enlarger, const QString& path, const Progress& progress);

} // namespace stoker::upscale
