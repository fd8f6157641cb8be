#pragma once

#include "nn/Optimizer.h"

#include <QString>

#include <functional>

namespace stoker::engine {

struct BadLayer {
    QString operation; ///< The first one whose result was not finite, such as "conv2d".
    QString layer;     ///< The last one whose weights were used by then; empty if none was.
};

/// Runs `forward` on this thread, and looks at the result of every operator. Slow.
[[nodiscard]] std::optional<BadLayer> findBadLayer(const nn::NamedTensors& weights,
                                                   const std::function<void()>& forward);

} // namespace stoker::engine
