#pragma once

#include <QtGlobal>

#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace stoker::gui {

/// What a stretch of values amounts to. Values that are not finite count only as faults.
struct Summary {
    double minimum = std::numeric_limits<double>::infinity();
    double maximum = -std::numeric_limits<double>::infinity();
    double sum = 0;
    qint64 count = 0;
    qint64 faults = 0; ///< Steps that were skipped, or whose value is not finite.

    void add(const Summary& other);
    /// NaN if there is no finite value.
    [[nodiscard]] double mean() const;
};

/// The steps from `first` to `last` that share one column of a plot.
struct Column {
    qint64 first = 0;
    qint64 last = 0;
    Summary summary;

    [[nodiscard]] double middle() const { return static_cast<double>(first + last) / 2; }
};

/// A value for every step, kept with a tree of summaries so that any stretch is summed up in logarithmic time.
/// It takes under 5 bytes a step.
class Series {
public:
    struct Point {
        qint64 step = 0;
        double value = 0;
        bool skipped = false;
    };

    /// Steps must rise.
    void append(const Point& point);
    /// For consecutive steps.
    void append(qint64 firstStep, std::span<const float> values, std::span<const qint64> skippedSteps = {});

    [[nodiscard]] bool isEmpty() const { return m_size == 0; }
    /// 0 while the series is empty.
    [[nodiscard]] qint64 firstStep() const { return isEmpty() ? 0 : m_runs.front().firstStep; }
    [[nodiscard]] qint64 lastStep() const
    {
        return isEmpty() ? 0 : m_runs.back().firstStep + m_size - m_runs.back().firstIndex - 1;
    }
    [[nodiscard]] std::optional<Point> at(qint64 step) const;

    /// Of the steps from `first` to `last`, both included.
    [[nodiscard]] Summary summarise(qint64 first, qint64 last) const;
    /// The same steps in at most `maxColumns` + 1 columns, with every spike and fault kept. Empty columns are left out.
    [[nodiscard]] std::vector<Column> thin(qint64 first, qint64 last, int maxColumns) const;

private:
    /// Steps that follow one another. A history has one such run unless a part of it was lost.
    struct Run {
        qint64 firstStep = 0;
        qint64 firstIndex = 0;
    };

    /// Of the first value at or after `step`.
    [[nodiscard]] qint64 indexOf(qint64 step) const;
    [[nodiscard]] Summary summariseValues(qint64 begin, qint64 end) const;
    void addLeaf();

    std::vector<std::vector<float>> m_pages; ///< Of equal size, so that growing copies nothing.
    qint64 m_size = 0;
    std::vector<Run> m_runs;
    std::vector<qint64> m_skippedSteps;
    std::vector<qint64> m_faultySteps;
    /// Each entry of the first level sums up a full leaf of values, and each of a later one a full group of the level
    /// below. Faults are counted apart.
    std::vector<std::vector<Summary>> m_levels;
};

} // namespace stoker::gui
