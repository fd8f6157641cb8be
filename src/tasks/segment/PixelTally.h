#pragma once

#include "engine/Tally.h"
#include "nn/Confusion.h"
#include "tasks/segment/MaskedSet.h"

namespace stoker::segment {

[[nodiscard]] std::vector<ScoreSpec> segmentScores();

/// Counts the pixels of a whole set together, so that a class counts alike however it is spread over the pictures.
class PixelTally : public engine::Tally {
public:
    using Labeller = std::function<cv::Mat1b(const cv::Mat& image, const Progress& progress)>;

    PixelTally(QStringList classes, std::vector<cv::Vec3b> colours, Labeller labeller = {});

    std::vector<NamedValues> add(const std::vector<engine::NamedItem>& items, const Progress& progress) override;
    /// Returns the scores of this picture alone.
    NamedValues add(const cv::Mat1b& truth, const cv::Mat1b& predicted);
    [[nodiscard]] NamedValues scores() const override;
    [[nodiscard]] Report report() const override;

    /// The colour of each class, with its share of the predicted pixels and, if wanted, its IoU.
    [[nodiscard]] Table legend(bool withScores) const;

private:
    [[nodiscard]] Table coloured(Table table) const;

    QStringList m_classes;
    std::vector<cv::Vec3b> m_colours;
    Labeller m_labeller;
    nn::Confusion m_confusion;
};

} // namespace stoker::segment
