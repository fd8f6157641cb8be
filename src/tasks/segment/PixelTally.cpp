#include "tasks/segment/PixelTally.h"

namespace stoker::segment {
namespace {

using nn::Confusion;

NamedValues scoresOf(const Confusion& confusion)
{
    return {{"miou", confusion.mean(&Confusion::iou)},
            {"dice", confusion.mean(&Confusion::dice)},
            {"accuracy", confusion.accuracy()}};
}

std::pair<ScoreSpec, Confusion::Measure> iouColumn()
{
    return {{"iou", Message("IoU"), {}, 3}, &Confusion::iou};
}

} // namespace

std::vector<ScoreSpec> segmentScores()
{
    return {{"miou", Message("Mean IoU"), {}, 3},
            {"dice", Message("Dice"), {}, 3},
            {"accuracy", Message("Accuracy"), {}, 3}};
}

PixelTally::PixelTally(QStringList classes, std::vector<cv::Vec3b> colours, Labeller labeller)
    : m_classes(std::move(classes))
    , m_colours(std::move(colours))
    , m_labeller(std::move(labeller))
    , m_confusion(m_classes)
{}

std::vector<NamedValues> PixelTally::add(const std::vector<engine::NamedItem>& items, const Progress& progress)
{
    std::vector<NamedValues> each;
    for (const engine::NamedItem& item : items) {
        const Scene scene = Scene::viewOf(item.tensors);
        each.push_back(add(scene.labels, m_labeller(scene.image, progress)));
    }
    return each;
}

NamedValues PixelTally::add(const cv::Mat1b& truth, const cv::Mat1b& predicted)
{
    const qsizetype classes = m_classes.size();
    std::vector<qint64> counts(classes * classes);
    for (int y = 0; y < truth.rows; ++y) {
        for (int x = 0; x < truth.cols; ++x) {
            if (truth(y, x) < classes)
                ++counts[truth(y, x) * classes + predicted(y, x)];
        }
    }
    Confusion own(m_classes);
    for (qsizetype cell = 0; cell < classes * classes; ++cell) {
        if (counts[cell] == 0)
            continue;
        own.add(cell / classes, cell % classes, counts[cell]);
        m_confusion.add(cell / classes, cell % classes, counts[cell]);
    }
    return scoresOf(own);
}

NamedValues PixelTally::scores() const
{
    return scoresOf(m_confusion);
}

Report PixelTally::report() const
{
    const Table classes = m_confusion.byClass({iouColumn(),
                                               {{"dice", Message("Dice"), {}, 3}, &Confusion::dice},
                                               {{"recall", Message("Recall"), {}, 3}, &Confusion::recall},
                                               {{"precision", Message("Precision"), {}, 3}, &Confusion::precision},
                                               {{"share", Message("Share of pixels"), {}, 4}, &Confusion::share}});
    return {.tables = {coloured(classes), m_confusion.mistakes()}};
}

Table PixelTally::legend(bool withScores) const
{
    std::vector<std::pair<ScoreSpec, Confusion::Measure>> columns{
        {{"share", Message("Share"), {}, 3}, &Confusion::predictedShare}};
    if (withScores)
        columns.push_back(iouColumn());
    return coloured(m_confusion.byClass(columns));
}

Table PixelTally::coloured(Table table) const
{
    for (std::size_t label = 0; label < table.rows.size(); ++label) {
        const cv::Vec3b& colour = m_colours.at(label);
        table.rows[label].colour = colour[0] << 16 | colour[1] << 8 | colour[2];
    }
    return table;
}

} // namespace stoker::segment
