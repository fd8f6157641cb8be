#include "data/Cut.h"

#include <ATen/ops/empty.h>

#include <array>
#include <cstring>
#include <utility>

namespace stoker::data {
namespace {

constexpr qint64 kRgbBytes = 3;

/// Pixels that lie `step` bytes apart. `pixelBytes` may be a constant of the type, which makes each a plain move.
void gather(const std::byte* from, qint64 step, qint64 count, std::byte* to, auto pixelBytes)
{
    for (qint64 pixel = 0; pixel < count; ++pixel)
        std::memcpy(to + pixel * pixelBytes, from + pixel * step, pixelBytes);
}

/// Four bytes are one move, and three are two. Only a pixel at an end of the row may have nothing behind it.
void gatherRgb(const std::byte* from, qint64 step, qint64 count, std::byte* to)
{
    std::memcpy(to, from, kRgbBytes);
#pragma GCC unroll 8
    for (qint64 pixel = 1; pixel < count - 1; ++pixel)
        std::memcpy(to + pixel * kRgbBytes, from + pixel * step, kRgbBytes + 1);
    std::memcpy(to + (count - 1) * kRgbBytes, from + (count - 1) * step, kRgbBytes);
}

/// Each row of a window lies in a page of its own, where the processor foresees nothing. Asked for together, they
/// arrive in the time of a few. GCC drops a call of a function that does nothing else.
[[gnu::always_inline]] inline void prefetch(const Window& window, const std::byte* source, qint64 rowBytes,
                                            qint64 pixelBytes)
{
    constexpr qint64 kLineBytes = 64;
    constexpr qint64 kMostBytes = 256 << 10; // More would push the first out of the cache again.
    const qint64 bytes = window.width * pixelBytes;
    if (bytes == rowBytes)
        return;
    const std::byte* const corner = source + window.top * rowBytes + window.left * pixelBytes;
    for (qint64 row = 0; row < std::min(window.height, kMostBytes / bytes); ++row) {
        for (qint64 offset = 0; offset < bytes + kLineBytes - 1; offset += kLineBytes)
            __builtin_prefetch(corner + row * rowBytes + std::min(offset, bytes - 1), /*rw=*/0, /*locality=*/2);
    }
}

void copyAlong(const Walk& walk, const std::byte* source, std::byte* target, qint64 pixelBytes)
{
    const qint64 step = walk.columnStep * pixelBytes;
    for (qint64 row = 0; row < walk.rows; ++row, target += walk.columns * pixelBytes) {
        const std::byte* from = source + (walk.origin + row * walk.rowStep) * pixelBytes;
        if (walk.columnStep == 1)
            std::memcpy(target, from, walk.columns * pixelBytes);
        else if (pixelBytes == kRgbBytes)
            gatherRgb(from, step, walk.columns, target);
        else if (pixelBytes == 1)
            gather(from, step, walk.columns, target, std::integral_constant<qint64, 1>());
        else
            gather(from, step, walk.columns, target, pixelBytes);
    }
}

qint64 pixelBytesOf(const at::Tensor& tensor)
{
    return static_cast<qint64>(tensor.nbytes()) / (tensor.size(0) * tensor.size(1));
}

void copyCut(const at::Tensor& source, const Cut& cut, std::byte* target)
{
    const Walk walk = walkOf(cut, source.sizes());
    const at::Tensor packed = source.contiguous();
    const qint64 pixelBytes = pixelBytesOf(source);
    const auto* const pixels = static_cast<const std::byte*>(packed.const_data_ptr());
    prefetch(cut.window, pixels, source.size(1) * pixelBytes, pixelBytes);
    copyAlong(walk, pixels, target, pixelBytes);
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

Turn randomTurn(const QString& flips, Random& random)
{
    const qint64 way = random.below(flips == "all" ? 8 : flips == "mirror" ? 2 : 1);
    return {.transposes = (way & 4) != 0, .flipsRows = (way & 2) != 0, .flipsColumns = (way & 1) != 0};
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

std::vector<int64_t> shapeOf(const Cut& cut, at::IntArrayRef shape)
{
    const Walk walk = walkOf(cut, shape);
    std::vector<int64_t> result = shape.vec();
    result[0] = walk.rows;
    result[1] = walk.columns;
    return result;
}

at::Tensor emptyStack(qint64 count, at::IntArrayRef shape, at::ScalarType type)
{
    std::vector<int64_t> stacked = shape.vec();
    stacked.insert(stacked.begin(), count);
    return at::empty(stacked, type);
}

at::Tensor cutFrom(const at::Tensor& source, const Cut& cut)
{
    at::Tensor result = at::empty(shapeOf(cut, source.sizes()), source.options());
    copyCut(source, cut, static_cast<std::byte*>(result.data_ptr()));
    return result;
}

Tensors cutFrom(Tensors item, const Cuts& cuts)
{
    for (const auto& [key, cut] : cuts)
        item.at(key) = cutFrom(item.at(key), cut);
    return item;
}

void cutInto(const at::Tensor& stack, qint64 index, const at::Tensor& source, const Cut& cut)
{
    copyCut(source, cut,
            placeIn(stack, index, source.scalar_type(), cut.window.height * cut.window.width * pixelBytesOf(source)));
}

std::byte* placeIn(const at::Tensor& stack, qint64 index, at::ScalarType type, qint64 bytes)
{
    TORCH_CHECK(index < stack.size(0) && stack.scalar_type() == type
                    && std::cmp_equal(stack.nbytes(), stack.size(0) * bytes),
                "samples differ");
    return static_cast<std::byte*>(stack.data_ptr()) + index * bytes;
}

void turnInPlace(std::byte* pixels, const Cut& cut, qint64 pixelBytes)
{
    if (!cut.turn.transposes && !cut.turn.flipsRows && !cut.turn.flipsColumns)
        return;
    const std::array<int64_t, 2> shape{cut.window.height, cut.window.width};
    const QByteArray upright(reinterpret_cast<const char*>(pixels), shape[0] * shape[1] * pixelBytes);
    copyAlong(walkOf({{0, 0, shape[0], shape[1]}, cut.turn}, shape),
              reinterpret_cast<const std::byte*>(upright.constData()), pixels, pixelBytes);
}

} // namespace stoker::data
