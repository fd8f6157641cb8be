#pragma once

#include "app/Changes.h"

#include <qcustomplot.h>

namespace stoker::gui {

/// The learning rate to come, dashed as it would have been and solid as it will be.
class RateCurve : public QCustomPlot {
    Q_OBJECT

public:
    explicit RateCurve(QWidget* parent = nullptr);

    void setRates(const std::vector<app::RatePoint>& before, const std::vector<app::RatePoint>& after);
};

} // namespace stoker::gui
