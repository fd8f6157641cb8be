#include "tasks/handwriting/Pages.h"

#include "formats/ImageFile.h"

#include <QRectF>

#include <ATen/ATen.h>
#include <opencv2/imgproc.hpp>

namespace stoker::handwriting {
namespace {

const cv::Size kStripSize(1400, 240);
const cv::Vec3b kPaperColour(255, 255, 255);
const cv::Scalar kInkColour(20, 45, 125);

/// In the middle of `room`, and scaled by `mostScale` if that fits.
formats::Ink fittedInk(const Moves& moves, const QRectF& room, double mostScale)
{
    formats::Ink ink = toInk(moves);
    QPointF lowest(INFINITY, INFINITY);
    QPointF highest = -lowest;
    for (const QList<QPointF>& stroke : std::as_const(ink)) {
        for (const QPointF point : stroke) {
            lowest = {std::min(lowest.x(), point.x()), std::min(lowest.y(), point.y())};
            highest = {std::max(highest.x(), point.x()), std::max(highest.y(), point.y())};
        }
    }
    const QRectF bounds(lowest, highest);
    const double scale = std::min({mostScale, room.width() / bounds.width(), room.height() / bounds.height()});
    for (QList<QPointF>& stroke : ink) {
        for (QPointF& point : stroke)
            point = room.center() + (point - bounds.center()) * scale;
    }
    return ink;
}

} // namespace

Picture drawLine(const Moves& moves)
{
    constexpr int kFractionBits = 4;
    constexpr double kMargin = 16;
    constexpr double kMostScale = 14;
    cv::Mat3b page(kStripSize, kPaperColour);
    const QRectF room(kMargin, kMargin, kStripSize.width - 2 * kMargin, kStripSize.height - 2 * kMargin);
    for (const QList<QPointF>& stroke : fittedInk(moves, room, kMostScale)) {
        std::vector<cv::Point> points;
        for (const QPointF point : stroke)
            points.emplace_back(qRound(point.x() * (1 << kFractionBits)), qRound(point.y() * (1 << kFractionBits)));
        points.push_back(points.back());
        cv::polylines(page, points, /*isClosed=*/false, kInkColour, /*thickness=*/3, cv::LINE_AA, kFractionBits);
    }
    return formats::toPicture(page);
}

PreviewPanel drawAttention(const Written& written)
{
    constexpr int kHeading = 64;
    constexpr double kLetterPixels = 46;
    cv::Mat3b page(kStripSize, kPaperColour);
    if (written.attention.numel() > 0) {
        const at::Tensor shares = (written.attention / written.attention.max().clamp_min(1e-3)).sqrt().contiguous();
        const cv::Mat1f small(static_cast<int>(shares.size(0)), static_cast<int>(shares.size(1)),
                              shares.data_ptr<float>());
        cv::Mat1f large;
        cv::resize(small, large, {small.cols, page.rows - kHeading}, 0, 0, cv::INTER_AREA);
        cv::resize(large.clone(), large, {page.cols, large.rows}, 0, 0, cv::INTER_NEAREST);
        std::vector<cv::Mat> channels(3);
        for (int channel = 0; channel < 3; ++channel)
            large.convertTo(channels[channel], CV_8U, kInkColour[channel] - 240, 240);
        cv::merge(channels, page.rowRange(kHeading, page.rows));
    }
    PreviewPanel panel{PanelRole::Input, Message("Attention"), formats::toPicture(page), Message("time runs downward")};
    const QList<uint> characters = written.line.text.toUcs4();
    const auto count = static_cast<double>(characters.size());
    for (double place = 0.5; const uint character : characters)
        panel.texts.push_back({fromCodePoint(character), place++ / count, kHeading / 2.0 / page.rows,
                               std::min(kLetterPixels, 1.2 * page.cols / count) / page.rows});
    return panel;
}

QByteArray toSvgPage(const std::vector<PenLine>& lines)
{
    constexpr double kPageWidth = 1000;
    constexpr double kLinePitch = 60;
    constexpr double kMargin = 20;
    constexpr double kScale = 1.5;
    constexpr double kPenWidth = 2;
    formats::Ink ink;
    QStringList texts;
    double top = kMargin;
    for (const PenLine& line : lines) {
        ink << fittedInk(line.moves, {kMargin, top, kPageWidth - 2 * kMargin, kLinePitch}, kScale);
        texts << line.text;
        top += kLinePitch;
    }
    return formats::encodeSvg(ink, {kPageWidth, top + kMargin}, kPenWidth, texts.join(u'\n'));
}

} // namespace stoker::handwriting
