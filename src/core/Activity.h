#pragma once

#include "core/Message.h"
#include "core/Stopwatch.h"

#include <list>
#include <optional>

namespace stoker {

/// While it lives, this process is known to be doing something that can hang, so that a watchdog can name it.
class Activity {
public:
    struct Entry {
        Message what;
        Stopwatch since = {};
    };

    /// `what` reads like "reading /data/a.png".
    explicit Activity(Message what);
    ~Activity();
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    /// The one that has lasted longest, on any thread.
    [[nodiscard]] static std::optional<Entry> oldest();

private:
    std::list<Entry>::iterator m_entry;
};

} // namespace stoker
