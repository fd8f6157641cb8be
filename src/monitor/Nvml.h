#pragma once

#include "core/RunInfo.h"
#include "core/RunStatus.h"
#include "monitor/Pressure.h"

#include <memory>

namespace stoker::monitor {

/// NVIDIA's management library, loaded at run time so that Stoker starts without it. The environment variable
/// STOKER_NVML_LIBRARY names a file to load instead. Any of its functions may be missing or may fail.
class Nvml {
public:
    /// The library's handle of a card.
    using Device = void*;

    enum class State {
        Ready,
        NoDriver, ///< The library is not installed, or the kernel's part of the driver is not loaded.
        Refused   ///< For the reason that refusal() gives.
    };

    Nvml();
    ~Nvml();
    Q_DISABLE_COPY_MOVE(Nvml)

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Message& refusal() const { return m_refusal; }

    [[nodiscard]] QString driverVersion() const;
    /// 12090 for 12.9; 0 if unknown.
    [[nodiscard]] int cudaVersion() const;
    /// In NVML's order, which is not CUDA's.
    [[nodiscard]] std::vector<Device> devices() const;
    [[nodiscard]] GpuCard card(Device device) const;
    /// Sets the GPU's figures in `sample`.
    void readLoad(Device device, SystemSample& sample) const;
    [[nodiscard]] GpuPressure readPressure(Device device) const;

private:
    [[nodiscard]] double loadOfOthers(Device device) const;

    struct Unload {
        void operator()(void* library) const;
    };

    template <typename... Arguments>
    int call(const char* function, Arguments... arguments) const;
    template <typename... Arguments>
    [[nodiscard]] QString text(const char* function, Arguments... arguments) const;

    std::unique_ptr<void, Unload> m_library;
    State m_state = State::NoDriver;
    Message m_refusal;
};

} // namespace stoker::monitor
