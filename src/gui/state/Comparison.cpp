#include "gui/state/Comparison.h"

namespace stoker::gui {

void Comparison::setRuns(const std::vector<RunSummary>& runs)
{
    // Those that stay keep their order, and so as a rule their colours.
    std::erase_if(m_runs,
                  [&](const auto& run) { return std::ranges::count(runs, run->name(), &RunSummary::name) == 0; });
    for (const RunSummary& summary : runs) {
        if (std::ssize(m_runs) < kMostRuns && !names().contains(summary.name))
            m_runs.emplace_back(std::make_unique<WatchedRun>())->open(summary);
    }
    Q_EMIT changed();
}

void Comparison::take(const WorkspaceNews& news)
{
    bool hasChanged = false;
    for (const auto& run : m_runs) {
        const auto own = news.compared.find(run->name());
        if (own == news.compared.end())
            continue;
        const RunSummary& summary =
            std::ranges::find(news.runs, run->name(), [](const RunRow& row) { return row.summary.name; })->summary;
        const app::RunUpdate& update = own->second.update;
        hasChanged = hasChanged || own->second.facts || update.restart || !update.blocks.empty()
                     || !update.history.steps.empty() || !update.history.validations.empty()
                     || summary.bestScore != run->summary().bestScore
                     || own->second.problem.isEmpty() != run->problem().isEmpty();
        run->apply(summary, own->second);
    }
    if (hasChanged)
        Q_EMIT changed();
}

QStringList Comparison::names() const
{
    QStringList all;
    for (const auto& run : m_runs)
        all << run->name();
    return all;
}

} // namespace stoker::gui
