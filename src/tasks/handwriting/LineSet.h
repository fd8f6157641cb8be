#pragma once

#include "core/Settings.h"
#include "data/Dataset.h"
#include "tasks/handwriting/PenLine.h"

namespace stoker::handwriting {

// An item or a sample has the first two.
inline constexpr auto kMovesKey = "moves"; ///< float [points, 3], padded with zeros in a batch.
inline constexpr auto kTextKey = "text";   ///< int64 code points and Alphabet::kEnd, padded with -1 in a batch.
inline constexpr auto kStepsKey = "steps"; ///< float [lines]: how many moves of each are to be predicted.
/// float [lines]: what makes the mean of their summed losses a mean over the batch's points.
inline constexpr auto kWeightKey = "weight";

/// A batch's steps are a multiple of this, so that it has one of few shapes.
inline constexpr qint64 kStepsInBucket = 64;

struct ListedLine {
    data::DataFile file; ///< If it has none of its own, only a name.
    QString text;
    qint64 points = 0;
    std::shared_ptr<const Moves> moves = {}; ///< Of one that has no file of its own.
    bool isTitle = false;

    [[nodiscard]] std::vector<data::DataFile> files() const { return {file}; }
};

[[nodiscard]] data::Tensors toItem(const PenLine& line);
[[nodiscard]] PenLine toPenLine(const data::Tensors& item);
/// `textLength` is the least that texts are padded to.
[[nodiscard]] data::Tensors batchOf(const std::vector<data::Tensors>& lines, qint64 textLength = 0);

class LineSet : public data::Dataset {
public:
    LineSet(const Settings& settings, std::vector<ListedLine> lines, std::vector<data::DataFile> arrays);

    [[nodiscard]] qint64 size() const override { return std::ssize(m_lines); }
    [[nodiscard]] QString name(qint64 item) const override { return m_lines[item].file.name; }
    [[nodiscard]] QStringList files(qint64 item) const override;
    [[nodiscard]] std::vector<data::DataFile> sharedFiles() const override { return m_arrays; }
    [[nodiscard]] qint64 itemOf(quint64 seed, qint64 sample) const override;
    [[nodiscard]] std::optional<qint64> startOfAverageBatch(qint64 size) const override;
    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const override;
    [[nodiscard]] QByteArray annotation(qint64 item) const override { return m_lines[item].text.toUtf8(); }
    [[nodiscard]] data::Tensors augment(const data::Tensors& parts, Random& random) const override;
    [[nodiscard]] data::Tensors collate(const std::vector<data::Tensors>& samples) const override;
    [[nodiscard]] data::Remarks glance(qint64 item) const override;

private:
    std::vector<ListedLine> m_lines;
    std::vector<data::DataFile> m_arrays;
    qint64 m_mostPoints;
    qint64 m_sortedStretch;
    double m_distortion;
    std::vector<qint64> m_lengths;
    qint64 m_longestText = 0;
};

} // namespace stoker::handwriting
