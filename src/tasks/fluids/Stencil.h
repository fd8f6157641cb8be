#pragma once

#include "core/Error.h"
#include "core/Point.h"

#include <ATen/core/Tensor.h>

namespace stoker::fluids {

inline constexpr int64_t kFilterSide = 4;
inline constexpr int64_t kFilterCells = kFilterSide * kFilterSide * kFilterSide;
/// A fluid at rest has under 60. The limit keeps a wrong radius from taking quadratic time and memory.
inline constexpr int64_t kMostNeighbours = 1000;

/// The points of one scene or of several, on any device. No gradient reaches them.
struct Cloud {
    at::Tensor places; ///< float [points, 3]
    at::Tensor scenes; ///< int64 [points]
};

/// How much each neighbour of each query point counts in each cell of a filter. It is all that a continuous convolution
/// needs to know of positions, so one search serves every layer.
struct Stencil {
    /// Some query points in a row, as a sparse matrix with a row for each of their filters' cells.
    struct Block {
        at::Tensor starts;  ///< int32 [queries × cells + 1]
        at::Tensor sources; ///< int32
        at::Tensor weights;
    };

    std::vector<Block> blocks = {};
    at::Tensor neighbours = {}; ///< float [queries]: how many each has.
    bool isMutual = false;      ///< The sources are the queries.
};

/// A point has over kMostNeighbours.
class Crowding : public Error {
public:
    explicit Crowding(float reach);
};

/// A source at the very place of a query is no neighbour of it. Throws Crowding.
[[nodiscard]] Stencil findStencil(const Cloud& sources, const Cloud& queries, float reach);

// What findStencil() chooses between.
[[nodiscard]] Stencil stencilByLoops(const Cloud& sources, const Cloud& queries, float reach);
/// With LibTorch's operators alone, and so on any device.
[[nodiscard]] Stencil stencilByOperators(const Cloud& sources, const Cloud& queries, float reach);

/// Maps the unit ball onto the cube from -1 to 1, and keeps ratios of volume.
[[nodiscard]] Point ballToCube(Point offset);

} // namespace stoker::fluids
