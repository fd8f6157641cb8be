#pragma once

#include "core/RunStatus.h"
#include "gui/widgets/Gauge.h"

#include <QCoreApplication>

namespace stoker::gui {

/// Words a run's status for its three gauges. A figure that is missing shows its reason, never 0.
class GaugeFaces {
    Q_DECLARE_TR_FUNCTIONS(GaugeFaces)

public:
    [[nodiscard]] static Gauge::Face gpu(const RunStatus& status);
    [[nodiscard]] static Gauge::Face cpu(const RunStatus& status);
    [[nodiscard]] static Gauge::Face queue(const RunStatus& status);

private:
    [[nodiscard]] static QString cache(const LoaderStatus& loader);
    [[nodiscard]] static Gauge::Face load(const Reading& percent, QStringList lines, QColor Colors::*color);
    [[nodiscard]] static QString memory(std::optional<qint64> used, std::optional<qint64> limit);
};

} // namespace stoker::gui
