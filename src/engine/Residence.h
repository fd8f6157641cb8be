#pragma once

#include "data/DeviceSet.h"

namespace stoker::engine {

struct DataPlace {
    at::Device device = at::kCPU;
    /// How much of the device's memory a set may take. If it is empty, the set stays on the host.
    std::function<qint64()> room = {};
};

/// Moves a set to the device once all of it has been decoded, if it fits there, a part with each batch. One thread
/// calls it, but for bytes().
class Residence {
public:
    Residence(std::shared_ptr<data::SampleMaker> maker, DataPlace place);

    /// `batch` is the loader's, from `firstSample` on. The device takes over only if it cuts the same. Returns a
    /// warning if the move failed. Throws Cancelled.
    [[nodiscard]] std::optional<Finding> advance(const data::Tensors& batch, qint64 firstSample, int size,
                                                 const std::stop_token& stop);
    /// Not 0 once batch() may be called.
    [[nodiscard]] qint64 bytes() const { return m_bytes; }
    [[nodiscard]] data::Tensors batch(qint64 firstSample, int size) const;

    /// Frees the device's memory. The move begins anew.
    void release();
    /// Frees it for good. Returns whether any was taken.
    bool giveUp();

private:
    const std::shared_ptr<data::SampleMaker> m_maker;
    DataPlace m_place;
    std::optional<data::DeviceSet> m_set;
    std::atomic<qint64> m_bytes = 0;
};

} // namespace stoker::engine
