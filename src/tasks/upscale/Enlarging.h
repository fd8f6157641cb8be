#pragma once

#include "core/Preview.h"
#include "core/Progress.h"
#include "core/Scores.h"
#include "tasks/upscale/Enlarger.h"
#include "tasks/upscale/ImagePair.h"

#include <QIODevice>

// Scores, previews and predictions, for any way of enlarging an image.
namespace stoker::upscale {

/// PSNR and SSIM by the papers' protocol: 8-bit images, the Y channel, and a border of `scale` pixels left out.
[[nodiscard]] NamedValues scoreEnlarged(const cv::Mat& output, const cv::Mat& original, int scale);
[[nodiscard]] std::vector<ScoreSpec> upscaleScores();

/// Input, bicubic, the model's output and, where there is one, the original. Of a large image, only the middle.
[[nodiscard]] Preview previewEnlarged(const Enlarger& enlarger, const Settings& inputs, const Progress& progress);

/// Writes a PNG file, with the input's alpha and its 16 bits.
void enlargeFile(const Enlarger& enlarger, const QString& path, QIODevice& output, const Progress& progress);

} // namespace stoker::upscale
