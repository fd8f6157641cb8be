#pragma once

#include "data/FileList.h"
#include "data/Screening.h"

#include <algorithm>

namespace stoker::data {

/// What a search for a set's items found. An `Item` has files(), whose first one names it.
template <typename Item>
struct Listing {
    std::vector<Item> items = {}; ///< Usable, as far as is known.
    qint64 skipped = 0;
    bool isPartlyScreened = false;
    Findings findings = {}; ///< A warning for each file left out, among others.
    Findings remarks = {};

    /// `candidates` is a set of these items.
    [[nodiscard]] Screening screenAs(const Dataset& candidates, const Progress& progress) const
    {
        const auto isEmptyOrMissing = [this](qint64 item) {
            return std::ranges::any_of(items[item].files(), [](const DataFile& file) { return file.bytes == 0; });
        };
        return screen(candidates, isEmptyOrMissing, progress);
    }

    /// Throws DataError, with the key of `source`, if that leaves none.
    void dropFaulty(const Screening& screening, const Setting<QStringList>& source, const Settings& settings)
    {
        remarks = screening.remarks;
        isPartlyScreened = !screening.isComplete;
        skipped += std::ssize(screening.faults);
        for (const auto& [item, fault] : screening.faults)
            findings.push_back(fault);
        static_cast<void>(take([&](qint64 item) { return screening.faults.contains(item); }));
        if (items.empty()) {
            throw DataError(Message("No file in %1 can be used. %2", toText(settings[source]), screening.firstCause),
                            source.spec.key, std::move(findings));
        }
    }

    /// As holdOut() chooses them.
    [[nodiscard]] std::vector<bool> heldOut(double share) const
    {
        std::vector<DataFile> namers;
        namers.reserve(items.size());
        for (const Item& item : items)
            namers.push_back(item.files().front());
        return holdOut(namers, share);
    }

    /// Removes and returns the items at the places that `isTaken`.
    [[nodiscard]] std::vector<Item> take(const std::function<bool(qint64 item)>& isTaken)
    {
        std::vector<Item> taken;
        qint64 kept = 0;
        for (qint64 item = 0; item < std::ssize(items); ++item) {
            if (isTaken(item))
                taken.push_back(std::move(items[item]));
            else
                std::swap(items[kept++], items[item]);
        }
        items.erase(items.begin() + kept, items.end());
        return taken;
    }

    [[nodiscard]] std::vector<Item> takeHeldOut(double share)
    {
        return take([held = heldOut(share)](qint64 item) { return held[item]; });
    }

    [[nodiscard]] QString fingerprint() const
    {
        std::vector<DataFile> all;
        all.reserve(items.size());
        for (const Item& item : items)
            std::ranges::copy(item.files(), std::back_inserter(all));
        return data::fingerprint(all);
    }
};

} // namespace stoker::data
