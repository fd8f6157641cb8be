#pragma once

#include "core/Error.h"
#include "engine/team/Seat.h"

#include <memory>
#include <span>
#include <vector>

namespace stoker::engine {

/// Another process has died or been cut off. Nothing more can be exchanged.
class LinkLost : public Error {
public:
    using Error::Error;
};

/// The connection between the processes that a launcher has started. All of them make the same calls in the same
/// order, one at a time. Once another has been silent for half a minute, calls throw LinkLost, and soon after that this
/// process is ended. The build takes the definitions from mpi/, or from nompi/.
class Link {
public:
    virtual ~Link() = default;

    /// At most once in a process. Throws Error.
    [[nodiscard]] static std::unique_ptr<Link> open();
    /// The library and its version. Empty for a build without MPI.
    [[nodiscard]] static QString library();

    [[nodiscard]] virtual Seat seat() const = 0;
    /// Every process's bytes, by rank. It may wait for long, and leaves the core alone meanwhile.
    [[nodiscard]] virtual std::vector<QByteArray> gather(const QByteArray& own) = 0;

    // These two keep a core busy while they wait, so they follow a gather().
    /// From rank 0.
    virtual void broadcast(std::span<std::byte> bytes) = 0;
    /// In place, with the same bits for all.
    virtual void sum(std::span<float> values) = 0;
};

} // namespace stoker::engine
