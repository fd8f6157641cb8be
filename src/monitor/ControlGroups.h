#pragma once

#include <QString>

#include <optional>

namespace stoker::monitor {

/// What a container, a batch system or systemd allows this process. Absent means no limit.
struct GroupLimits {
    std::optional<double> cores = {};
    std::optional<qint64> memory = {};
    std::optional<qint64> memoryLeft = {}; ///< Cached files count as free.
};

/// The tightest limits of this process's control groups and their ancestors, of either version, from the /proc and
/// /sys under `root`.
[[nodiscard]] GroupLimits readGroupLimits(const QString& root);

} // namespace stoker::monitor
