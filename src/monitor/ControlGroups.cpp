#include "monitor/ControlGroups.h"

#include "monitor/SystemFiles.h"

#include <QDir>

#include <algorithm>

namespace stoker::monitor {
namespace {

/// What a version of control groups calls the figures of the memory controller.
struct MemoryFiles {
    const char* limit;
    const char* usage;
    const char* statPrefix;
};

constexpr MemoryFiles kMemoryV1{"/memory.limit_in_bytes", "/memory.usage_in_bytes", "total_"};
constexpr MemoryFiles kMemoryV2{"/memory.max", "/memory.current", ""};

/// This process's groups and mounts. A hierarchy is named by a version 1 controller, or by "" for version 2.
class Hierarchies {
public:
    explicit Hierarchies(const QString& root)
        : m_root(root)
        , m_groups(readSystemFile(root + "/proc/self/cgroup").split('\n', Qt::SkipEmptyParts))
        , m_mounts(readSystemFile(root + "/proc/self/mountinfo").split('\n', Qt::SkipEmptyParts))
    {}

    /// The folders of this process's group and of each ancestor that it can see.
    [[nodiscard]] QStringList folders(const QString& controller) const
    {
        const QString group = groupIn(controller);
        QStringList found;
        for (const QString& mount : m_mounts) {
            // id parent device mounted-group mount-point options... - type source controllers
            const QStringList kind = mount.section(" - ", 1).split(' ');
            const bool matches = controller.isEmpty()
                                     ? kind.first() == "cgroup2"
                                     : kind.first() == "cgroup" && kind.last().split(',').contains(controller);
            if (!matches || group.isEmpty())
                continue;
            const QString below = QDir(mount.section(' ', 3, 3)).relativeFilePath(group);
            if (below.startsWith(".."))
                continue;
            found << m_root + mount.section(' ', 4, 4);
            for (const QString& name : below.split('/', Qt::SkipEmptyParts))
                found << found.last() + '/' + name;
        }
        return found;
    }

private:
    [[nodiscard]] QString groupIn(const QString& controller) const
    {
        // id:controllers:group
        const auto line = std::ranges::find_if(m_groups, [&controller](const QString& entry) {
            return entry.section(':', 1, 1).split(',').contains(controller);
        });
        return line == m_groups.end() ? QString() : line->section(':', 2);
    }

    QString m_root;
    QStringList m_groups;
    QStringList m_mounts;
};

template <typename T>
void tighten(std::optional<T>& limit, T value)
{
    limit = std::min(limit.value_or(value), value);
}

void applyQuota(GroupLimits& limits, const QString& quota, const QString& period)
{
    // No limit is "max" or -1.
    if (quota.toDouble() > 0 && period.toDouble() > 0)
        tighten(limits.cores, quota.toDouble() / period.toDouble());
}

void applyMemory(GroupLimits& limits, const QString& folder, const MemoryFiles& files)
{
    const std::optional<qint64> limit = readSystemNumber(folder + files.limit);
    if (!limit)
        return;
    const QString statistics = readSystemFile(folder + "/memory.stat");
    qint64 used = readSystemNumber(folder + files.usage).value_or(0);
    for (const char* cached : {"active_file", "inactive_file"})
        used -= numberAfter(statistics, QString(files.statPrefix) + cached).value_or(0);
    tighten(limits.memory, *limit);
    tighten(limits.memoryLeft, *limit - std::min(std::max<qint64>(used, 0), *limit));
}

} // namespace

GroupLimits readGroupLimits(const QString& root)
{
    const Hierarchies hierarchies(root);
    GroupLimits limits;
    for (const QString& folder : hierarchies.folders("")) {
        const QString share = readSystemFile(folder + "/cpu.max");
        applyQuota(limits, share.section(' ', 0, 0), share.section(' ', 1, 1));
        applyMemory(limits, folder, kMemoryV2);
    }
    for (const QString& folder : hierarchies.folders("cpu"))
        applyQuota(limits, readSystemFile(folder + "/cpu.cfs_quota_us"), readSystemFile(folder + "/cpu.cfs_period_us"));
    for (const QString& folder : hierarchies.folders("memory"))
        applyMemory(limits, folder, kMemoryV1);
    return limits;
}

} // namespace stoker::monitor
