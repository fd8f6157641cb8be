#pragma once

#include "core/Finding.h"
#include "core/Progress.h"
#include "data/Dataset.h"

#include <map>
#include <mutex>

namespace stoker::data {

/// Counts the items that each remark applies to. Thread-safe.
class RemarkTally {
public:
    void add(const Remarks& remarks, qint64 item, const QString& file);
    /// A note for each: "Grey images: 12, such as a.png."
    [[nodiscard]] Findings findings() const;

private:
    struct Count {
        Message remark;
        qint64 firstItem = 0;
        QString firstFile;
        qint64 items = 0;
    };

    std::mutex m_mutex;
    std::map<QString, Count> m_counts;
};

/// A larger set is screened only in part, so that it starts as soon as a small one.
inline constexpr qint64 kMostItemsScreened = 5000;

struct Screening {
    std::map<qint64, Finding> faults = {}; ///< By item.
    Message firstCause = {};
    Findings remarks = {}; ///< Only if all were looked at.
    qint64 seen = 0;
    bool isComplete = true;
};

/// Glances at the items of a set: at all of them; or, in a large set, at an even spread, at those that `isSuspect`,
/// and at more until one is usable. Which ones depends on nothing but the files.
[[nodiscard]] Screening screen(const Dataset& candidates, const std::function<bool(qint64 item)>& isSuspect,
                               const Progress& progress);

} // namespace stoker::data
