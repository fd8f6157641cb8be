#pragma once

#include "core/Message.h"
#include "core/Random.h"
#include "data/Cut.h"
#include "data/FileList.h"

#include <QStringList>

#include <vector>

namespace stoker::data {

/// Things to know of an item that is usable, each worded as a heading for all such items: "Grey images".
using Remarks = std::vector<Message>;

struct Scrutiny {
    Remarks remarks = {};
    quint64 content = 0; ///< Equal for items that look the same, whatever their files' formats.
};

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
    /// Files of no single item that decide its samples or its scores too, such as meshes. A resume looks for changes in
    /// them.
    [[nodiscard]] virtual std::vector<DataFile> sharedFiles() const { return {}; }
    /// The item that sample number `sample` is made from. Each pass is a fresh permutation; a set may order it so that
    /// neighbours are alike, as batching by length needs.
    [[nodiscard]] virtual qint64 itemOf(quint64 seed, qint64 sample) const;
    /// Where that order makes batches unequal, the first sample of an average one, for timing. Sample 0 must then begin
    /// a large one, for measuring memory.
    [[nodiscard]] virtual std::optional<qint64> startOfAverageBatch(qint64 /*size*/) const { return std::nullopt; }

    /// The costly part, whose result is cached. `contents` follows files(). Throws Error if the item is unusable.
    [[nodiscard]] virtual Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const = 0;
    /// Names all that decode() depends on besides the files, and must change when its code does. Sets with equal
    /// signatures share the cache on disk; an empty one keeps a set out of it.
    [[nodiscard]] virtual QByteArray signature() const { return {}; }
    /// All that decode() puts into this item alone besides its files, such as its label, as text.
    [[nodiscard]] virtual QByteArray annotation(qint64 /*item*/) const { return {}; }
    /// Whether decode() would have accepted an item that another set with this signature has cached.
    [[nodiscard]] virtual bool accepts(const Shapes& /*item*/) const { return true; }

    /// The parts of a decoded item that a sample takes. Only those are read from a cache.
    [[nodiscard]] virtual Cuts chooseCuts(const Shapes& /*item*/, Random& /*random*/) const { return {}; }
    /// One training sample from those parts. It may share memory with them, but must not change them.
    [[nodiscard]] virtual Tensors augment(const Tensors& parts, Random& /*random*/) const { return parts; }
    /// A promise that every tensor is cut, always to the same size, and that augment() and collate() are those of this
    /// class. Such a set can stay on a GPU.
    [[nodiscard]] virtual bool isOnlyCut() const { return false; }
    /// Joins samples into a batch. This one stacks them; samples of differing shapes need padding or offsets instead.
    [[nodiscard]] virtual Tensors collate(const std::vector<Tensors>& samples) const;

    /// A quick look, as at the files' headers. It throws Error only for an item that load() would refuse too.
    [[nodiscard]] virtual Remarks glance(qint64 /*item*/) const { return {}; }
    /// A look at all of it. Throws like load().
    [[nodiscard]] virtual Scrutiny scrutinise(qint64 item) const;

    /// Retries for a moment. Throws Error if a file has been removed, and StorageError for a failure that may pass.
    [[nodiscard]] std::vector<QByteArray> read(qint64 item) const;
    [[nodiscard]] Tensors load(qint64 item) const { return decode(item, read(item)); }
};

} // namespace stoker::data
