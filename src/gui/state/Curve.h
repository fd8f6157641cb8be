#pragma once

#include "gui/state/WatchedRun.h"

#include <QCoreApplication>
#include <QPointF>

namespace stoker::gui {

enum class Abscissa { Step, Samples, Time };

/// Something that a run records as it goes.
struct Quantity {
    enum class Kind { Loss, Score, Term, SampleRate, BatchRate };

    Kind kind = Kind::Loss;
    QString key = {}; ///< Of a term or a score.
    QString label = {};

    bool operator==(const Quantity&) const = default;
};

/// One quantity of a history, by steps, samples or time. The history must outlive it.
class Curve {
    Q_DECLARE_TR_FUNCTIONS(Curve)

public:
    /// `batch` stands in for steps whose size the history does not tell.
    Curve(const History& history, double batch, Quantity quantity);

    /// All that the run has.
    [[nodiscard]] static std::vector<Quantity> quantitiesOf(const WatchedRun& run);
    [[nodiscard]] static double batchOf(const WatchedRun& run);

    /// How far the run had come after `step`. Time is the seconds of its steps, without pauses, saves and validations.
    [[nodiscard]] double placeOf(qint64 step, Abscissa abscissa) const;
    /// The stretch from `lower` to `upper`, in at most about `columns` points. `smoothing` runs from 0 to 1. Without
    /// it, every spike is kept. Scores are always as they were measured.
    [[nodiscard]] QList<QPointF> thinned(Abscissa abscissa, double lower, double upper, int columns,
                                         double smoothing) const;
    /// Every point as it was recorded.
    void forEachPoint(const std::function<void(qint64 step, double value)>& visit) const;

private:
    /// Steps after `step` have `size` samples each.
    struct Stretch {
        qint64 step = 0;
        double samples = 0; ///< Up to there.
        double size = 0;
    };

    [[nodiscard]] const Stretch& stretchOf(qint64 step) const;
    /// The first at or past `place`.
    [[nodiscard]] qint64 stepAt(double place, Abscissa abscissa) const;
    /// Null for a score, and for a term that the run lacks.
    [[nodiscard]] const Series* series() const;
    [[nodiscard]] double valueOf(double recorded, qint64 step) const;

    const History& m_history;
    Quantity m_quantity;
    std::vector<Stretch> m_stretches;
};

} // namespace stoker::gui
