#pragma once

#include "data/SampleMaker.h"

namespace stoker::data {

/// A whole decoded set in a device's memory, from which batches are cut there: a step then sends a few numbers to the
/// device, and no pixels. For a set that Dataset::isOnlyCut(). Not thread-safe.
class DeviceSet {
public:
    /// Takes room for a set whose tensors hold `bytes`.
    DeviceSet(std::shared_ptr<SampleMaker> maker, qint64 bytes, at::Device device);

    /// Copies about `mostBytes` more, and returns whether all is there. Throws Cancelled, StorageError, or another
    /// exception if the items take more room than was said.
    bool fill(qint64 mostBytes, const std::stop_token& stop);

    /// The batch that a Loader would make, on the device.
    [[nodiscard]] Tensors batch(qint64 firstSample, int size) const;

    [[nodiscard]] qint64 bytes() const { return m_memory.numel(); }

private:
    struct Item {
        Shapes shapes = {};
        std::map<std::string, qint64> firstPixels = {}; ///< In the memory seen as pixels of that tensor.
    };

    std::shared_ptr<SampleMaker> m_maker;
    at::Tensor m_memory;
    qint64 m_used = 0;
    std::vector<Item> m_items;
    std::map<std::string, at::ScalarType> m_types;
};

} // namespace stoker::data
