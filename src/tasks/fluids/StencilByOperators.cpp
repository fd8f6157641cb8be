#include "tasks/fluids/CellGrid.h"
#include "tasks/fluids/Stencil.h"

#include <ATen/ATen.h>

#include <numbers>

namespace stoker::fluids {
namespace {

constexpr int64_t kQueriesInDeviceBlock = 16'384;

at::Tensor cellKeys(const Cloud& cloud, float reach)
{
    const at::Tensor cells =
        (cloud.places / reach).nan_to_num_().clamp_(-kFarthestCell, kFarthestCell).floor_().to(at::kLong) + kMiddleCell;
    at::Tensor keys = cloud.scenes;
    for (const at::Tensor& along : cells.unbind(1))
        keys = keys * (int64_t{1} << kCellBits) + along;
    // No finite point looks so far below 0.
    return at::where(cloud.places.isfinite().all(1), keys, std::numeric_limits<int64_t>::min() / 2);
}

/// As ballToCube(), for [pairs, 3]. No offset is zero.
at::Tensor ballsToCubes(const at::Tensor& offsets)
{
    const std::vector<at::Tensor> axis = offsets.unbind(1);
    const at::Tensor flatSquared = axis[0].square() + axis[1].square();
    const at::Tensor length = (flatSquared + axis[2].square()).sqrt_();
    const at::Tensor isCap = 1.25 * axis[2].square() > flatSquared;
    const at::Tensor side = at::where(isCap, (flatSquared * 3 * length / (length + axis[2].abs())).sqrt_(), length);
    const at::Tensor isAlongX = axis[1].abs() <= axis[0].abs();
    const at::Tensor longer = at::where(isAlongX, axis[0], axis[1]);
    const at::Tensor major = side.copysign(longer);
    const at::Tensor minor =
        major * (4 / std::numbers::pi) * (at::where(isAlongX, axis[1], axis[0]) / longer).nan_to_num_().atan_();
    return at::stack({at::where(isAlongX, major, minor), at::where(isAlongX, minor, major),
                      at::where(isCap, length.copysign(axis[2]), 1.5 * axis[2])},
                     1);
}

/// Each is [pairs], sorted by query.
struct NearPairs {
    at::Tensor queries;
    at::Tensor sources;
    at::Tensor offsets; ///< As shares of the reach.
};

/// The sources, sorted by their cells.
struct SortedCloud {
    at::Tensor keys;
    at::Tensor order;
    at::Tensor places;
};

NearPairs pairsNear(const SortedCloud& sources, const at::Tensor& places, const at::Tensor& keys, float reach)
{
    // 27 cells hold six and a half times as much as the ball within reach.
    constexpr int64_t kMostCandidates = 7 * kMostNeighbours;
    constexpr int64_t kColumns = 9;
    // Three cells along z have consecutive keys.
    const at::Tensor around = at::arange(-1, 2, keys.options()) * (int64_t{1} << kCellBits);
    const at::Tensor columns = keys.unsqueeze(1) + (around.unsqueeze(1) * (int64_t{1} << kCellBits) + around).flatten();
    const at::Tensor firsts = at::searchsorted(sources.keys, columns - 1);
    const at::Tensor counts =
        (at::searchsorted(sources.keys, columns + 2) - firsts) * places.isfinite().all(1, /*keepdim=*/true);
    if (counts.sum(1).max().item<int64_t>() > kMostCandidates)
        throw Crowding(reach);
    const at::Tensor column = at::repeat_interleave(counts.flatten());
    const at::Tensor shift = (firsts + counts).flatten() - counts.flatten().cumsum(0);
    const at::Tensor candidates = at::arange(column.size(0), column.options()) + shift.index_select(0, column);
    const at::Tensor queries = column.floor_divide(kColumns);
    const at::Tensor offsets = sources.places.index_select(0, candidates) - places.index_select(0, queries);
    const at::Tensor near = ((offsets.square().sum(1) <= reach * reach) & (offsets != 0).any(1)).nonzero().squeeze(1);
    return {queries.index_select(0, near), sources.order.index_select(0, candidates.index_select(0, near)),
            offsets.index_select(0, near) / reach};
}

Stencil::Block blockOfPairs(const NearPairs& pairs, int64_t queries)
{
    const at::Tensor place = (ballsToCubes(pairs.offsets).nan_to_num_() + 1) * ((kFilterSide - 1) / 2.0);
    const at::Tensor below = place.floor().clamp_(0, kFilterSide - 2);
    const at::Tensor beyond = (place - below).clamp_(0, 1);
    // Each axis doubles the corners, which are the first dimension.
    at::Tensor weights = (1 - pairs.offsets.square().sum(1)).clamp_min_(0).pow_(3).unsqueeze(0);
    at::Tensor rows = pairs.queries.to(at::kInt).unsqueeze(0);
    for (const int64_t axis : {2, 1, 0}) {
        const at::Tensor lower = rows * kFilterSide + below.select(1, axis).to(at::kInt);
        rows = at::cat({lower, lower + 1});
        weights = at::cat({weights * (1 - beyond.select(1, axis)), weights * beyond.select(1, axis)});
    }
    const auto [sorted, order] = rows.flatten().sort(/*stable=*/std::optional(true), 0, /*descending=*/false);
    return {at::searchsorted(sorted, at::arange(queries * kFilterCells + 1, sorted.options()), /*out_int32=*/true),
            pairs.sources.to(at::kInt).repeat({rows.size(0)}).index_select(0, order),
            weights.flatten().index_select(0, order)};
}

} // namespace

Stencil stencilByOperators(const Cloud& sources, const Cloud& queries, float reach)
{
    const auto [sortedKeys, order] =
        cellKeys(sources, reach).sort(/*stable=*/std::optional(true), 0, /*descending=*/false);
    const SortedCloud sorted{sortedKeys, order, sources.places.index_select(0, order)};
    const at::Tensor keys = cellKeys(queries, reach);
    Stencil stencil{.neighbours = queries.places.new_empty({keys.size(0)})};
    for (int64_t first = 0; first < keys.size(0); first += kQueriesInDeviceBlock) {
        const int64_t count = std::min(kQueriesInDeviceBlock, keys.size(0) - first);
        const NearPairs pairs =
            pairsNear(sorted, queries.places.narrow(0, first, count), keys.narrow(0, first, count), reach);
        stencil.blocks.push_back(blockOfPairs(pairs, count));
        stencil.neighbours.narrow(0, first, count)
            .copy_(at::searchsorted(pairs.queries, at::arange(count + 1, keys.options())).diff());
    }
    if (keys.numel() > 0 && stencil.neighbours.max().item<int64_t>() > kMostNeighbours)
        throw Crowding(reach);
    return stencil;
}

} // namespace stoker::fluids
