#pragma once

#include "core/Preview.h"
#include "core/Progress.h"
#include "data/Cut.h"

#include <memory>

namespace stoker::engine {

struct NamedItem {
    QString name;
    data::Tensors tensors; ///< Decoded, and on the CPU.
};

/// The scoring of one set by one predictor, which must outlive it.
class Tally {
public:
    virtual ~Tally() = default;

    /// How many items add() should get at once.
    [[nodiscard]] virtual qint64 groupSize() const { return 1; }
    /// Returns the scores of each.
    [[nodiscard]] virtual std::vector<NamedValues> add(const std::vector<NamedItem>& items,
                                                       const Progress& progress) = 0;
    /// Of all items so far, of which there is at least one.
    [[nodiscard]] virtual NamedValues scores() const = 0;
    [[nodiscard]] virtual Report report() const { return {}; }
};

/// For a set whose scores are the means of its items'.
[[nodiscard]] std::unique_ptr<Tally>
meanTally(std::function<NamedValues(const data::Tensors& item, const Progress& progress)> score);

} // namespace stoker::engine
