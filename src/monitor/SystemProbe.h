#pragma once

#include "core/RunStatus.h"
#include "monitor/Pressure.h"

#include <memory>

namespace stoker::monitor {

/// Reads the gauges for this process. Use it from one thread at a time.
class SystemProbe {
public:
    /// `gpuUuid` names the card in use. If it is empty, the GPU gauge gives `whyNoGpu` as its reason.
    SystemProbe(const QString& gpuUuid, Message whyNoGpu, bool isInTeam = false);
    ~SystemProbe();

    /// CPU load is the mean since the previous sample, or since construction. Never throws.
    [[nodiscard]] SystemSample sample();
    /// Call it about as often as sample().
    [[nodiscard]] HostPressure hostPressure();
    [[nodiscard]] GpuPressure gpuPressure() const;

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::monitor
