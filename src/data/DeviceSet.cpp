#include "data/DeviceSet.h"

#include "core/Stopwatch.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>

namespace stoker::data {
namespace {

/// Each tensor starts at a multiple of its pixel's size.
constexpr qint64 kPaddingPerItem = 256;

qint64 pixelBytesOf(at::IntArrayRef shape, at::ScalarType type)
{
    return c10::multiply_integers(shape.slice(2)) * static_cast<qint64>(c10::elementSize(type));
}

} // namespace

DeviceSet::DeviceSet(SampleMaker& maker, qint64 bytes, at::Device device)
    : m_maker(maker)
    , m_memory(at::empty({bytes + kPaddingPerItem * maker.dataset().size()}, at::device(device).dtype(at::kByte)))
{}

bool DeviceSet::fill(double seconds)
{
    const qint64 count = m_maker.dataset().size();
    for (const Stopwatch clock; std::ssize(m_items) < count;) {
        Item item;
        for (const auto& [key, tensor] : m_maker.whole(std::ssize(m_items)).value_or(Tensors())) {
            const qint64 pixelBytes = pixelBytesOf(tensor.sizes(), tensor.scalar_type());
            const qint64 firstPixel = (m_used + pixelBytes - 1) / pixelBytes;
            const at::Tensor bytes = tensor.contiguous().view(-1).view(at::kByte);
            m_memory.narrow(0, firstPixel * pixelBytes, bytes.numel()).copy_(bytes);
            m_used = firstPixel * pixelBytes + bytes.numel();
            item.shapes[key] = tensor.sizes().vec();
            item.firstPixels[key] = firstPixel;
            m_types[key] = tensor.scalar_type();
        }
        m_items.push_back(std::move(item));
        if (clock.seconds() >= seconds)
            break;
    }
    return std::ssize(m_items) == count;
}

Tensors DeviceSet::batch(qint64 firstSample, int size) const
{
    enum Figure : int64_t { Origin, RowStep, ColumnStep, FigureCount };
    const at::Tensor figures = at::empty({std::ssize(m_types), FigureCount, size},
                                         at::TensorOptions(at::kLong).pinned_memory(m_memory.is_cuda()));
    auto figure = figures.accessor<int64_t, 3>();
    Shapes shapes;
    for (int index = 0; index < size; ++index) {
        const Item& item = m_items.at(m_maker.itemOf(firstSample + index));
        Random random = m_maker.randomOf(firstSample + index);
        const Cuts cuts = m_maker.dataset().chooseCuts(item.shapes, random);
        int64_t tensor = 0;
        for (auto [key, shape] : item.shapes) {
            const Walk walk = walkOf(cuts.at(key), shape);
            figure[tensor][Origin][index] = item.firstPixels.at(key) + walk.origin;
            figure[tensor][RowStep][index] = walk.rowStep;
            figure[tensor++][ColumnStep][index] = walk.columnStep;
            shape[0] = walk.rows;
            shape[1] = walk.columns;
            TORCH_CHECK(shapes.try_emplace(key, shape).first->second == shape, "samples differ in ", key);
        }
    }

    const at::Tensor walks = figures.to(m_memory.device(), /*non_blocking=*/true).view({-1, FigureCount, size, 1, 1});
    Tensors batch;
    for (auto [key, shape] : shapes) {
        const at::Tensor walk = walks[std::ssize(batch)];
        const at::Tensor rows = at::arange(shape[0], walks.options()).view({-1, 1});
        const at::Tensor columns = at::arange(shape[1], walks.options());
        const at::Tensor places = walk[Origin] + rows * walk[RowStep] + columns * walk[ColumnStep];
        const qint64 pixelBytes = pixelBytesOf(shape, m_types.at(key));
        const at::Tensor pixels = m_memory.narrow(0, 0, m_used / pixelBytes * pixelBytes).view({-1, pixelBytes});
        shape.insert(shape.begin(), size);
        batch.emplace(key, pixels.index_select(0, places.view(-1)).view(m_types.at(key)).view(shape));
    }
    return batch;
}

} // namespace stoker::data
