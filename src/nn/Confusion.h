#pragma once

#include "core/Table.h"

#include <QStringList>

namespace stoker::nn {

/// Counts how often each class was taken for each.
class Confusion {
public:
    /// A matrix of more classes could not be read.
    static constexpr qsizetype kMostInMatrix = 256;

    explicit Confusion(QStringList classes);

    void add(qint64 truth, qint64 predicted, qint64 count = 1);

    // Each is NaN where it would divide by zero.
    [[nodiscard]] double accuracy() const;
    /// The share of a class that was found.
    [[nodiscard]] double recall(qint64 label) const;
    /// The share of what was taken for a class that is of it.
    [[nodiscard]] double precision(qint64 label) const;
    /// TP / (TP + FP + FN).
    [[nodiscard]] double iou(qint64 label) const;
    /// 2 TP / (2 TP + FP + FN), also known as F1.
    [[nodiscard]] double dice(qint64 label) const;
    [[nodiscard]] double count(qint64 label) const { return m_true[label]; }
    /// Of all that was counted, the share that is of a class, and the share that was taken for it.
    [[nodiscard]] double share(qint64 label) const { return m_true[label] / m_total; }
    [[nodiscard]] double predictedShare(qint64 label) const { return m_predicted[label] / m_total; }

    using Measure = double (Confusion::*)(qint64) const;
    /// Over the classes for which it is a number.
    [[nodiscard]] double mean(Measure measure) const;

    [[nodiscard]] Table byClass(const std::vector<std::pair<ScoreSpec, Measure>>& columns) const;
    /// The matrix or, for too many classes, the commonest mistakes.
    [[nodiscard]] Table mistakes() const;

private:
    QStringList m_classes;
    double m_total = 0;
    std::vector<double> m_true;
    std::vector<double> m_predicted;
    std::vector<double> m_right;
    std::map<std::pair<qint64, qint64>, double> m_counts; ///< By truth and prediction.
};

} // namespace stoker::nn
