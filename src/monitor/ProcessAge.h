#pragma once

#include <optional>

namespace stoker::monitor {

/// Seconds since the kernel started this process, so with the loading of its libraries.
[[nodiscard]] std::optional<double> processAge();

} // namespace stoker::monitor
