#pragma once

#include <qcustomplot.h>

namespace stoker::gui {

/// Whole numbers, written as "500", "10k" or "1.5M".
[[nodiscard]] QSharedPointer<QCPAxisTicker> makeCountTicker();
/// For a logarithmic axis that spans anything from a few percent to many decades.
[[nodiscard]] QSharedPointer<QCPAxisTicker> makeLogTicker();

} // namespace stoker::gui
