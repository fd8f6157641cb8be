#include "data/DeviceSet.h"

#include "data/Abandonable.h"

#include <ATen/TensorOperators.h>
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

/// From item `first` on, about `bytes` of them. An unusable one is empty.
std::vector<Tensors> wholeItems(SampleMaker& maker, qint64 first, qint64 bytes)
{
    constexpr qint64 kLeastBytesPerCopy = 64 << 10; // What a call costs, in bytes that it could have moved.
    std::vector<Tensors> items;
    for (qint64 item = first; item < maker.dataset().size() && bytes > 0; ++item) {
        items.push_back(maker.whole(item).value_or(Tensors()));
        bytes -= std::max(bytesOf(items.back()), kLeastBytesPerCopy);
    }
    return items;
}

} // namespace

DeviceSet::DeviceSet(std::shared_ptr<SampleMaker> maker, qint64 bytes, at::Device device)
    : m_maker(std::move(maker))
    , m_memory(at::empty({bytes + kPaddingPerItem * m_maker->dataset().size()}, at::device(device).dtype(at::kByte)))
{}

bool DeviceSet::fill(qint64 mostBytes, const std::stop_token& stop)
{
    const auto fetch = [maker = m_maker, first = std::ssize(m_items), mostBytes] {
        return wholeItems(*maker, first, mostBytes);
    };
    for (const Tensors& tensors : abandonable(fetch, stop)) {
        Item item;
        for (const auto& [key, tensor] : tensors) {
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
    }
    return std::ssize(m_items) == m_maker->dataset().size();
}

Tensors DeviceSet::batch(qint64 firstSample, int size) const
{
    enum Figure : int64_t { Origin, RowStep, ColumnStep, FigureCount };
    const at::Tensor figures = at::empty({std::ssize(m_types), FigureCount, size},
                                         at::TensorOptions(at::kLong).pinned_memory(m_memory.is_cuda()));
    auto figure = figures.accessor<int64_t, 3>();
    Shapes shapes;
    for (int index = 0; index < size; ++index) {
        const Item& item = m_items.at(m_maker->itemOf(firstSample + index));
        Random random = m_maker->randomOf(firstSample + index);
        const Cuts cuts = m_maker->dataset().chooseCuts(item.shapes, random);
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
