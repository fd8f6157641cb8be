#include "tasks/inpaint/Windows.h"

#include "data/Images.h"
#include "tasks/inpaint/InpaintSettings.h"

#include <opencv2/imgproc.hpp>

#include <map>

namespace stoker::inpaint {
namespace {

using WindowFiller = std::function<Filled(const HoledPicture&)>;

/// The stretch that is filled, and the longer one that the network sees for that.
struct Reach {
    cv::Range filled;
    cv::Range seen;
};

/// Along one side.
std::vector<Reach> reachesAlong(int length, int window)
{
    if (length <= window)
        return {{{0, length}, {0, length}}};
    std::vector<Reach> reaches;
    for (int start = 0; start < length; start += window / 2) {
        const int first = std::clamp(start - window / 4, 0, length - window);
        reaches.push_back({{start, std::min(start + window / 2, length)}, {first, first + window}});
    }
    return reaches;
}

HoledPicture mirroredToGrain(const HoledPicture& picture)
{
    const int below = (kGrain - picture.image.rows % kGrain) % kGrain;
    const int right = (kGrain - picture.image.cols % kGrain) % kGrain;
    HoledPicture padded;
    cv::copyMakeBorder(picture.image, padded.image, 0, below, 0, right, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    cv::copyMakeBorder(picture.hole, padded.hole, 0, below, 0, right, cv::BORDER_REFLECT | cv::BORDER_ISOLATED);
    return padded;
}

/// Fills at least `wanted`. Each window takes what the earlier ones have filled as given, and so continues it.
Filled fillAtOneScale(const HoledPicture& picture, const cv::Mat1b& wanted, int window, const WindowFiller& fillWindow,
                      const Progress& progress)
{
    const HoledPicture rest{picture.image.clone(), picture.hole.clone()};
    const cv::Mat coarse = picture.image.clone();
    for (const Reach& down : reachesAlong(rest.image.rows, window)) {
        for (const Reach& across : reachesAlong(rest.image.cols, window)) {
            const cv::Rect area(across.filled.start, down.filled.start, across.filled.size(), down.filled.size());
            if (cv::countNonZero(wanted(area)) == 0)
                continue;
            progress.report(area.y, rest.image.rows);
            const cv::Rect seen(across.seen.start, down.seen.start, across.seen.size(), down.seen.size());
            const Filled part = fillWindow(mirroredToGrain(rest.part(seen)));
            part.result(area - seen.tl()).copyTo(rest.image(area), rest.hole(area));
            part.coarse(area - seen.tl()).copyTo(coarse(area), rest.hole(area));
            rest.hole(area).setTo(0);
        }
    }
    return {rest.image, coarse};
}

/// The hole's separate parts, by how many times smaller the picture must be for each.
std::map<int, cv::Mat1b> partsByShrinking(const cv::Mat1b& hole, cv::Size trainedSize)
{
    // From the middle of a hole to the nearest given pixel: a quarter of the sample for a box, and more with strokes.
    const double usualDepth = 0.35 * std::min(trainedSize.width, trainedSize.height);
    cv::Mat1f depths;
    cv::distanceTransform(hole, depths, cv::DIST_L2, 3);
    cv::Mat1i parts;
    std::vector<int> factors(cv::connectedComponents(hole, parts), 1);
    for (int row = 0; row < hole.rows; ++row) {
        for (int column = 0; column < hole.cols; ++column) {
            int& factor = factors[parts(row, column)];
            while (depths(row, column) > usualDepth * factor
                   && (hole.cols > trainedSize.width * factor || hole.rows > trainedSize.height * factor))
                factor *= 2;
        }
    }
    std::map<int, cv::Mat1b> sorted;
    for (int row = 0; row < hole.rows; ++row) {
        for (int column = 0; column < hole.cols; ++column) {
            if (const int part = parts(row, column); part > 0)
                sorted.try_emplace(factors[part], hole.size(), uchar{0}).first->second(row, column) = hole(row, column);
        }
    }
    return sorted;
}

} // namespace

Filled fillInWindows(const HoledPicture& picture, cv::Size trainedSize, const WindowFiller& fillWindow,
                     const Progress& progress)
{
    // Attention needs memory by the fourth power of the side: 64 MB for each copy of its scores at 512 pixels.
    constexpr int kUsualMostWindow = 512;
    const int trained = std::max(trainedSize.width, trainedSize.height);
    const int window = std::max(trained, std::min(2 * trained, kUsualMostWindow));
    const cv::Size size = picture.image.size();
    Filled whole{picture.image.clone(), picture.image.clone()};
    for (const auto& [factor, wanted] : partsByShrinking(picture.hole, trainedSize)) {
        const cv::Size small((size.width + factor - 1) / factor, (size.height + factor - 1) / factor);
        // Masked first, so that nothing of what lay in the hole can seep into the pixels around it.
        const HoledPicture shrunk = HoledPicture{picture.masked(), picture.hole}.resized(small);
        cv::Mat1b needed;
        cv::dilate(data::resized(wanted, small), needed, {});
        const Filled part = fillAtOneScale(shrunk, needed & shrunk.hole, window, fillWindow, progress);
        data::resized(part.result, size).copyTo(whole.result, wanted);
        data::resized(part.coarse, size).copyTo(whole.coarse, wanted);
    }
    return whole;
}

} // namespace stoker::inpaint
