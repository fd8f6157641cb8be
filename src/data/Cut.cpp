#include "data/Cut.h"

#include <ATen/ops/empty.h>

#include <cstring>
#include <utility>

namespace stoker::data {
namespace {

/// `pixelBytes` may be a constant of the type, which turns the inner copy into plain moves.
void copyAlong(const Walk& walk, const std::byte* source, std::byte* target, auto pixelBytes)
{
    const qint64 bytes = pixelBytes;
    for (qint64 row = 0; row < walk.rows; ++row, target += walk.columns * bytes) {
        const std::byte* from = source + (walk.origin + row * walk.rowStep) * bytes;
        if (walk.columnStep == 1) {
            std::memcpy(target, from, walk.columns * bytes);
            continue;
        }
        const qint64 step = walk.columnStep * bytes;
        for (qint64 column = 0, columns = walk.columns; column < columns; ++column)
            std::memcpy(target + column * bytes, from + column * step, pixelBytes);
    }
}

} // namespace

Shapes shapesOf(const Tensors& tensors)
{
    Shapes shapes;
    for (const auto& [key, tensor] : tensors)
        shapes.emplace(key, tensor.sizes().vec());
    return shapes;
}

qint64 bytesOf(const Tensors& tensors)
{
    qint64 bytes = 0;
    for (const auto& [key, tensor] : tensors)
        bytes += static_cast<qint64>(tensor.nbytes());
    return bytes;
}

Walk walkOf(const Cut& cut, at::IntArrayRef shape)
{
    const auto [top, left, height, width] = cut.window;
    TORCH_CHECK(shape.size() >= 2 && top >= 0 && left >= 0 && height > 0 && width > 0 && top + height <= shape[0]
                    && left + width <= shape[1],
                "a cut leaves its tensor");
    Walk walk{top * shape[1] + left, shape[1], 1, height, width};
    if (cut.turn.transposes) {
        std::swap(walk.rowStep, walk.columnStep);
        std::swap(walk.rows, walk.columns);
    }
    if (cut.turn.flipsRows)
        walk.origin += (walk.rows - 1) * std::exchange(walk.rowStep, -walk.rowStep);
    if (cut.turn.flipsColumns)
        walk.origin += (walk.columns - 1) * std::exchange(walk.columnStep, -walk.columnStep);
    return walk;
}

at::Tensor cutFrom(const at::Tensor& source, const Cut& cut)
{
    constexpr qint64 kRgbBytes = 3;
    const Walk walk = walkOf(cut, source.sizes());
    const at::Tensor packed = source.contiguous();
    std::vector<int64_t> shape = source.sizes().vec();
    const qint64 pixelBytes = static_cast<qint64>(source.nbytes()) / (shape[0] * shape[1]);
    shape[0] = walk.rows;
    shape[1] = walk.columns;
    at::Tensor result = at::empty(shape, source.options());
    const auto* from = static_cast<const std::byte*>(packed.const_data_ptr());
    auto* to = static_cast<std::byte*>(result.data_ptr());
    if (pixelBytes == kRgbBytes)
        copyAlong(walk, from, to, std::integral_constant<qint64, kRgbBytes>());
    else
        copyAlong(walk, from, to, pixelBytes);
    return result;
}

Tensors cutFrom(Tensors item, const Cuts& cuts)
{
    for (const auto& [key, cut] : cuts)
        item.at(key) = cutFrom(item.at(key), cut);
    return item;
}

} // namespace stoker::data
