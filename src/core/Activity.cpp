#include "core/Activity.h"

#include <mutex>

namespace stoker {
namespace {

struct Activities {
    std::mutex mutex;
    std::list<Activity::Entry> entries;
};

/// Never destroyed, since a thread that hangs in a read may outlive main().
Activities& activities()
{
    static auto* const all = new Activities;
    return *all;
}

} // namespace

Activity::Activity(Message what)
{
    Activities& all = activities();
    const std::scoped_lock lock(all.mutex);
    m_entry = all.entries.insert(all.entries.end(), {std::move(what)});
}

Activity::~Activity()
{
    const std::scoped_lock lock(activities().mutex);
    activities().entries.erase(m_entry);
}

std::optional<Activity::Entry> Activity::oldest()
{
    Activities& all = activities();
    const std::scoped_lock lock(all.mutex);
    return all.entries.empty() ? std::nullopt : std::optional(all.entries.front());
}

} // namespace stoker
