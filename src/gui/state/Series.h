#pragma once

#include <QtGlobal>

#include <limits>
#include <optional>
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
class Series {
public:
    struct Point {
        qint64 step = 0;
        double value = 0;
        bool skipped = false;
    };

    /// Steps must rise.
    void append(const Point& point);

    [[nodiscard]] bool isEmpty() const { return m_points.empty(); }
    /// 0 while the series is empty.
    [[nodiscard]] qint64 firstStep() const { return isEmpty() ? 0 : m_points.front().step; }
    [[nodiscard]] qint64 lastStep() const { return isEmpty() ? 0 : m_points.back().step; }
    [[nodiscard]] std::optional<Point> at(qint64 step) const;

    /// Of the steps from `first` to `last`, both included.
    [[nodiscard]] Summary summarise(qint64 first, qint64 last) const;
    /// The same steps in at most `maxColumns` + 1 columns, with every spike and fault kept. Empty columns are left out.
    [[nodiscard]] std::vector<Column> thin(qint64 first, qint64 last, int maxColumns) const;

private:
    [[nodiscard]] std::size_t indexOf(qint64 step) const;
    [[nodiscard]] Summary node(std::size_t level, std::size_t index) const;

    std::vector<Point> m_points;
    /// Each entry of a level sums up a full group of the level below; the points are level 0.
    std::vector<std::vector<Summary>> m_levels;
};

} // namespace stoker::gui
