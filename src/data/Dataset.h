#pragma once

#include "core/Random.h"

#include <QStringList>

#include <ATen/core/Tensor.h>

#include <map>
#include <string>
#include <vector>

namespace stoker::data {

/// Tensors by name: a decoded item, a sample made from one, or a batch of samples.
using Tensors = std::map<std::string, at::Tensor>;

/// A fixed list of items, and how to make samples of them. The loader does the reading, caching and ordering.
/// Every method is a pure function, which many threads call at once.
class Dataset {
public:
    virtual ~Dataset() = default;

    [[nodiscard]] virtual qint64 size() const = 0;
    /// A short name for the user, such as a file's path inside its folder.
    [[nodiscard]] virtual QString name(qint64 item) const = 0;
    /// The files that the item is made from; none if it is generated.
    [[nodiscard]] virtual QStringList files(qint64 /*item*/) const { return {}; }
    /// The item that sample number `sample` is made from. Each pass is a fresh permutation; a set may order it so that
    /// neighbours are alike, as batching by length needs.
    [[nodiscard]] virtual qint64 itemOf(quint64 seed, qint64 sample) const;

    /// The costly part, whose result is cached. `contents` follows files(). Throws Error if the item is unusable.
    [[nodiscard]] virtual Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const = 0;
    /// One training sample. It may share memory with `item`, but must not change it.
    [[nodiscard]] virtual Tensors augment(const Tensors& item, Random& /*random*/) const { return item; }
    /// Joins samples into a batch. This one stacks them; samples of differing shapes need padding or offsets instead.
    [[nodiscard]] virtual Tensors collate(const std::vector<Tensors>& samples) const;

    /// Retries for a moment. Throws Error if a file has been removed, and StorageError for a failure that may pass.
    [[nodiscard]] std::vector<QByteArray> read(qint64 item) const;
    [[nodiscard]] Tensors load(qint64 item) const { return decode(item, read(item)); }
};

} // namespace stoker::data
