#include "gui/state/WorkspaceMonitor.h"

#include <algorithm>
#include <ranges>

namespace stoker::gui {
namespace {

using namespace std::chrono_literals;

constexpr auto kLookInterval = 1000ms;
constexpr auto kBriskInterval = 200ms;
constexpr auto kBriskSpan = 1000ms;
constexpr auto kListingPatience = 250ms;
/// Pins and deletions by other processes leave no event, so the checkpoints are read again after this many looks.
constexpr int kLooksPerCheckpointList = 10;

/// Lists the runs with their best scores worded.
class RunLister {
public:
    std::vector<RunRow> list(const app::Library& library)
    {
        std::vector<RunRow> rows;
        for (RunSummary& run : library.runs(QDeadlineTimer(kListingPatience))) {
            const QString score = bestScore(run);
            rows.push_back({std::move(run), score});
        }
        return rows;
    }

private:
    QString bestScore(const RunSummary& run)
    {
        if (!run.bestScore)
            return {};
        const auto [entry, isNew] = m_scoresByTask.try_emplace(run.task);
        if (isNew) {
            try {
                entry->second = app::taskInfo(run.task).scores;
            } catch (const Error&) {
                return {}; // A task of another version. Opening the run says so.
            }
        }
        const auto spec = std::ranges::find(entry->second, run.bestScoreKey, &ScoreSpec::key);
        return spec == entry->second.end() ? QString() : spec->format(*run.bestScore);
    }

    std::map<QString, std::vector<ScoreSpec>> m_scoresByTask;
};

/// Reads what is new in one run.
class RunReader {
public:
    RunReader(app::Library library, QString run)
        : m_library(std::move(library))
        , m_run(std::move(run))
    {}

    enum class Checkpoints { Never, WhenDue, Now };

    RunNews read(const RunSummary& summary, Checkpoints checkpoints)
    {
        RunNews news;
        try {
            if (!m_watcher)
                m_watcher.emplace(m_library, m_run, StepDetail::Plotted);
            news.update = m_watcher->poll();
            noteChanges(summary, news.update);
            if (m_factsStale) {
                news.facts = RunFacts{m_library.details(m_run), app::taskInfo(summary.task)};
                m_factsStale = false;
            }
            const bool areDue = m_checkpointReadsDue > 0 || ++m_looks % kLooksPerCheckpointList == 0;
            if (checkpoints == Checkpoints::Now || (checkpoints == Checkpoints::WhenDue && areDue)) {
                news.checkpoints = CheckpointList{m_library.checkpoints(m_run), m_library.freeSpace(),
                                                  m_library.freeBranchName(m_run)};
                m_checkpointReadsDue = std::max(0, m_checkpointReadsDue - 1);
            }
        } catch (...) {
            news.problem = currentError().message();
        }
        return news;
    }

private:
    void noteChanges(const RunSummary& summary, const app::RunUpdate& update)
    {
        const auto happened = [&](EventKind kind) {
            return std::ranges::count(update.history.events, kind, &RunEvent::kind) > 0;
        };
        const bool stateChanged = std::exchange(m_state, summary.state) != summary.state;
        if (stateChanged || update.restart || happened(EventKind::Resumed) || happened(EventKind::SettingChanged))
            m_factsStale = true;
        // Twice, since older checkpoints are pruned a moment after a save.
        if (stateChanged || happened(EventKind::Checkpoint) || !update.history.validations.empty())
            m_checkpointReadsDue = 2;
    }

    app::Library m_library;
    QString m_run;
    std::optional<app::RunWatcher> m_watcher;
    std::optional<RunState> m_state;
    bool m_factsStale = true;
    int m_checkpointReadsDue = 1;
    int m_looks = 0;
};

} // namespace

WorkspaceMonitor::WorkspaceMonitor(app::Library library)
    : m_library(std::move(library))
    , m_thread([this](const std::stop_token& stop) { loop(stop); })
{}

void WorkspaceMonitor::watch(const QString& run)
{
    ++m_watchNumber;
    order([&](Orders& orders) {
        orders.run = run;
        orders.watchNumber = m_watchNumber;
    });
}

void WorkspaceMonitor::compare(const QStringList& runs)
{
    std::erase_if(m_compared, [&](const auto& entry) { return !runs.contains(entry.first); });
    for (const QString& run : runs)
        m_compared.try_emplace(run, ++m_compareNumber);
    order([this](Orders& orders) { orders.compared = m_compared; });
}

void WorkspaceMonitor::refresh()
{
    order([](Orders& orders) { orders.briskUntil = Clock::now() + kBriskSpan; });
}

void WorkspaceMonitor::setDormant(bool dormant)
{
    order([dormant](Orders& orders) { orders.dormant = dormant; });
}

void WorkspaceMonitor::order(const std::function<void(Orders&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_orders);
    m_orders.lookNow = true;
    m_wake.notify_one();
}

void WorkspaceMonitor::loop(const std::stop_token& stop)
{
    RunLister lister;
    std::optional<RunReader> reader;
    std::map<quint64, RunReader> comparedReaders;
    Orders orders;
    auto interval = 0ms;
    while (true) {
        {
            std::unique_lock lock(m_mutex);
            m_wake.wait_for(lock, stop, interval, [this] { return m_orders.lookNow; });
            m_wake.wait(lock, stop, [this] { return !m_orders.dormant; });
            if (stop.stop_requested())
                return;
            if (m_orders.watchNumber != orders.watchNumber)
                reader.emplace(m_library, m_orders.run);
            orders = m_orders;
            m_orders.lookNow = false;
        }

        auto news = std::make_shared<WorkspaceNews>();
        try {
            news->runs = lister.list(m_library);
        } catch (...) {
            news->problem = currentError().message();
        }
        try {
            news->queue = app::Queue(m_library.path()).status();
        } catch (...) {
            news->queueProblem = currentError().message();
        }
        bool hasMore = false;
        std::erase_if(comparedReaders, [&](const auto& entry) {
            return std::ranges::count(orders.compared | std::views::values, entry.first) == 0;
        });
        for (const RunRow& row : news->runs) {
            using Checkpoints = RunReader::Checkpoints;
            const QString& name = row.summary.name;
            if (reader && name == orders.run)
                news->watched = reader->read(row.summary, orders.lookNow ? Checkpoints::Now : Checkpoints::WhenDue);
            if (const auto number = orders.compared.find(name); number != orders.compared.end()) {
                news->compared[name] = comparedReaders.try_emplace(number->second, m_library, name)
                                           .first->second.read(row.summary, Checkpoints::Never);
                hasMore = hasMore || news->compared[name].update.more;
            }
        }
        interval = hasMore || news->watched.update.more ? 0ms
                   : Clock::now() < orders.briskUntil   ? kBriskInterval
                                                        : kLookInterval;
        QMetaObject::invokeMethod(
            this,
            [this, news, orders] {
                std::erase_if(news->compared, [&](const auto& entry) {
                    return !m_compared.contains(entry.first)
                           || m_compared.at(entry.first) != orders.compared.at(entry.first);
                });
                if (!news->compared.empty())
                    Q_EMIT comparedArrived(*news);
                if (orders.watchNumber == m_watchNumber)
                    Q_EMIT arrived(*news);
            },
            Qt::QueuedConnection);
    }
}

} // namespace stoker::gui
