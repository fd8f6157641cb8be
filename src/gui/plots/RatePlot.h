#pragma once

#include "gui/plots/StepPlot.h"

namespace stoker::gui {

/// Batches per second, from the time that each step took.
class RatePlot : public StepPlot {
    Q_OBJECT

public:
    using StepPlot::StepPlot;

    [[nodiscard]] QStringList readOut(qint64 step) const override;

protected:
    bool fill() override;
    [[nodiscard]] QString emptyText() const override;
};

} // namespace stoker::gui
