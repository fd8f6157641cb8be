#pragma once

#include "gui/plots/StepPlot.h"

namespace stoker::gui {

/// The run's main validation score against its baseline.
class ScorePlot : public StepPlot {
    Q_OBJECT

public:
    using StepPlot::StepPlot;

    /// All scores of the nearest validation.
    [[nodiscard]] QStringList readOut(qint64 step) const override;

protected:
    bool fill() override;
    [[nodiscard]] QString emptyText() const override;
    void annotate(QPainter& painter) const override;

private:
    std::optional<double> m_baseline;
    QString m_baselineCaption;
    bool m_endsBelowBaseline = false;
};

} // namespace stoker::gui
