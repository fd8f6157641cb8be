#pragma once

#include "core/Random.h"

#include <QString>

#include <ATen/core/Tensor.h>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace stoker::data {

/// Tensors by name: a decoded item, a sample made from one, or a batch of samples.
using Tensors = std::map<std::string, at::Tensor>;
using Shapes = std::map<std::string, std::vector<int64_t>>;

[[nodiscard]] Shapes shapesOf(const Tensors& tensors);
[[nodiscard]] qint64 bytesOf(const Tensors& tensors);

/// A view of a contiguous tensor on the CPU. Loader threads work through it, since LibTorch's operators would start a
/// team of threads for each of them.
template <typename Element>
[[nodiscard]] std::span<Element> elementsOf(const at::Tensor& tensor)
{
    return {static_cast<Element*>(tensor.data_ptr()), tensor.nbytes() / sizeof(Element)};
}

/// A rectangle in a tensor's first two dimensions. What lies at one place in those two is a pixel.
struct Window {
    qint64 top = 0;
    qint64 left = 0;
    qint64 height = 0;
    qint64 width = 0;
};

/// One of the eight ways to lay a rectangle down, in the order in which they apply.
struct Turn {
    bool transposes = false;
    bool flipsRows = false;
    bool flipsColumns = false;
};

/// One at random. `flips` is a setting's choice: "all", "mirror" for left and right, or "none".
[[nodiscard]] Turn randomTurn(const QString& flips, Random& random);

/// The part of a tensor that a sample takes. Since it only moves pixels, it gives the same bytes from memory, from
/// tiles on disk and on a GPU.
struct Cut {
    Window window;
    Turn turn = {};
};

/// A tensor that has none is taken whole.
using Cuts = std::map<std::string, Cut>;

/// Pixel (y, x) of a cut is pixel `origin + y * rowStep + x * columnStep` of its source, counted row by row.
struct Walk {
    qint64 origin = 0;
    qint64 rowStep = 0;
    qint64 columnStep = 0;
    qint64 rows = 0;
    qint64 columns = 0;
};

/// `shape` is the source's, and must hold the window.
[[nodiscard]] Walk walkOf(const Cut& cut, at::IntArrayRef shape);

/// Of what a cut gives of a source of that shape.
[[nodiscard]] std::vector<int64_t> shapeOf(const Cut& cut, at::IntArrayRef shape);
/// Room on the CPU for `count` tensors of that shape, one after the other.
[[nodiscard]] at::Tensor emptyStack(qint64 count, at::IntArrayRef shape, at::ScalarType type);

/// A copy, from a tensor on the CPU.
[[nodiscard]] at::Tensor cutFrom(const at::Tensor& source, const Cut& cut);
[[nodiscard]] Tensors cutFrom(Tensors item, const Cuts& cuts);
/// The same into place `index` of a stack of such copies.
void cutInto(const at::Tensor& stack, qint64 index, const at::Tensor& source, const Cut& cut);

/// Where place `index` of a stack begins. It checks that a place has that type and size.
[[nodiscard]] std::byte* placeIn(const at::Tensor& stack, qint64 index, at::ScalarType type, qint64 bytes);
/// Makes the pixels of the cut's window, which lie row after row, those of the cut.
void turnInPlace(std::byte* pixels, const Cut& cut, qint64 pixelBytes);

} // namespace stoker::data
