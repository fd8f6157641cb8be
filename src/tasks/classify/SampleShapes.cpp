#include "tasks/classify/SampleShapes.h"

#include "data/Images.h"
#include "data/SampleDrawing.h"

#include <opencv2/imgproc.hpp>

namespace stoker::classify {
namespace {

struct Outline {
    std::vector<double> radii;
    int rounds = 0;
    bool isHollow = false;
};

const std::map<QString, Outline>& outlines()
{
    static const std::map<QString, Outline> all{{"bar", {{1, 0.33, 0.23, 0.33}, 2}},
                                                {"cross", {{1, 0.25}, 4}},
                                                {"disc", {{0.9}, 48}},
                                                {"frame", {{1}, 4, true}},
                                                {"ring", {{0.9}, 48, true}},
                                                {"square", {{1}, 4}},
                                                {"star", {{1, 0.45}, 5}},
                                                {"sun", {{1.1, 0.55}, 10}},
                                                {"triangle", {{1}, 3}},
                                                {"warning", {{1.1}, 3, true}}};
    return all;
}

} // namespace

std::vector<LabelledFile> sampleShapes(qint64 first, qint64 count)
{
    std::vector<LabelledFile> shapes;
    for (const auto& [name, outline] : outlines()) {
        for (qint64 number = first; number < first + count; ++number)
            shapes.push_back({{{}, QString("%1/sample-%2").arg(name).arg(number)}, name});
    }
    return shapes;
}

cv::Mat drawShape(const LabelledFile& shape, int side)
{
    const int drawn = std::max(side, 128);
    Random random(0, RandomStream::SampleData, stableHash(shape.file.name.toUtf8()));
    cv::Mat canvas = data::drawBackdrop(drawn, random);
    const Outline& outline = outlines().at(shape.className);
    const double size = drawn * random.uniform(0.26, 0.4);
    std::vector<double> radii = outline.radii;
    for (double& radius : radii)
        radius *= size;
    const double x = drawn * random.uniform(0.4, 0.6);
    const cv::Point2d centre(x, drawn * random.uniform(0.4, 0.6));
    const std::vector corners(1, data::cornersAround(centre, radii, outline.rounds, random.uniform(0, 2 * CV_PI)));
    cv::drawContours(canvas, corners, 0, data::lightColour(random), outline.isHollow ? drawn / 16 : cv::FILLED,
                     cv::LINE_AA);
    return data::resized(canvas, {side, side});
}

} // namespace stoker::classify
