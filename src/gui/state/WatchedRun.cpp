#include "gui/state/WatchedRun.h"

#include <algorithm>
#include <ranges>

namespace stoker::gui {

void History::append(const StepBlock& block)
{
    if (block.firstStep <= loss.lastStep())
        return;
    loss.append(block.firstStep, block.losses, block.skippedSteps);
    seconds.append(block.firstStep, block.seconds);
    for (const auto& [name, values] : block.terms)
        terms[name].append(block.firstStep, values);
}

void History::append(const HistoryChunk& chunk)
{
    for (const StepRecord& record : chunk.steps) {
        if (record.step <= loss.lastStep())
            continue;
        loss.append({record.step, record.loss, record.skipped});
        seconds.append({record.step, record.seconds});
        if (record.terms.size() > 1) {
            for (const auto& [name, value] : record.terms)
                terms[name].append({record.step, value});
        }
    }
    validations.insert(validations.end(), chunk.validations.begin(), chunk.validations.end());
    events.insert(events.end(), chunk.events.begin(), chunk.events.end());
}

std::optional<double> samplesOfEach(const RunEvent& event)
{
    const bool tells = event.kind == EventKind::StepSize && !event.message.arguments().empty();
    const auto* count = tells ? std::get_if<qint64>(&event.message.arguments().front().value) : nullptr;
    return count ? std::optional(static_cast<double>(*count)) : std::nullopt;
}

void WatchedRun::open(const RunSummary& summary)
{
    m_known = {.summary = summary};
    Q_EMIT opened();
    Q_EMIT factsChanged();
    Q_EMIT historyRestarted();
    Q_EMIT historyChanged();
    Q_EMIT statusChanged();
    Q_EMIT previewsChanged();
    Q_EMIT reportChanged();
    Q_EMIT checkpointsChanged();
}

void WatchedRun::apply(const RunSummary& summary, const RunNews& news)
{
    const app::RunUpdate& update = news.update;
    m_known.summary = summary;
    m_known.problem = news.problem;
    if (news.facts)
        m_known.facts = *news.facts;
    if (update.restart)
        m_known.history = {};
    for (const StepBlock& block : update.blocks)
        m_known.history.append(block);
    m_known.history.append(update.history);
    if (update.status)
        m_known.status = update.status;
    if (update.previews)
        m_known.previews = *update.previews;
    if (update.report || update.restart)
        m_known.report = update.report.value_or(ValidationReport());
    if (news.checkpoints) {
        m_known.list = *news.checkpoints;
        markVerified();
    }

    const HistoryChunk& chunk = update.history;
    if (news.facts)
        Q_EMIT factsChanged();
    if (update.restart)
        Q_EMIT historyRestarted();
    if (update.restart || !update.blocks.empty() || !chunk.steps.empty() || !chunk.validations.empty()
        || !chunk.events.empty())
        Q_EMIT historyChanged();
    if (update.previews)
        Q_EMIT previewsChanged();
    if (update.report || update.restart)
        Q_EMIT reportChanged();
    if (news.checkpoints)
        Q_EMIT checkpointsChanged();
    Q_EMIT statusChanged();
}

void WatchedRun::setVerified(const std::vector<CheckpointInfo>& verified)
{
    m_known.verified = verified;
    markVerified();
    Q_EMIT checkpointsChanged();
    Q_EMIT statusChanged();
}

void WatchedRun::markVerified()
{
    for (CheckpointInfo& listed : m_known.list.checkpoints) {
        const auto verified = std::ranges::find(m_known.verified, listed.step, &CheckpointInfo::step);
        if (verified != m_known.verified.end() && verified->saved == listed.saved
            && listed.integrity != Integrity::Damaged) {
            listed.integrity = verified->integrity;
            listed.damage = verified->damage;
            if (listed.integrity == Integrity::Damaged)
                listed.keptBecause = verified->keptBecause;
        }
    }
}

const RunStatus* WatchedRun::liveStatus() const
{
    return isLive(m_known.summary.state) && m_known.status ? &*m_known.status : nullptr;
}

const CheckpointInfo* WatchedRun::checkpoint(qint64 step) const
{
    const auto found = std::ranges::find(m_known.list.checkpoints, step, &CheckpointInfo::step);
    return found == m_known.list.checkpoints.end() ? nullptr : &*found;
}

std::optional<qint64> WatchedRun::newestUsableStep() const
{
    const std::vector<CheckpointInfo>& all = m_known.list.checkpoints;
    if (all.empty())
        return m_known.summary.latestCheckpoint;
    const auto newest = std::find_if(all.rbegin(), all.rend(),
                                     [](const CheckpointInfo& info) { return info.integrity != Integrity::Damaged; });
    return newest == all.rend() ? std::nullopt : std::optional(newest->step);
}

const ScoreSpec* WatchedRun::mainScore() const
{
    const std::vector<ScoreSpec>& scores = m_known.facts.task.scores;
    const auto found = std::ranges::find(scores, m_known.summary.bestScoreKey, &ScoreSpec::key);
    if (found != scores.end())
        return &*found;
    return scores.empty() ? nullptr : &scores.front();
}

std::optional<double> WatchedRun::samplesIn(qint64 step) const
{
    bool hasChangedSince = false;
    for (const RunEvent& event : m_known.history.events | std::views::reverse) {
        hasChangedSince = hasChangedSince || (event.kind == EventKind::SettingChanged && event.step >= step);
        if (const std::optional<double> count = samplesOfEach(event); count && event.step < step)
            return count;
    }
    const std::optional<SettingValue> batch = m_known.facts.details.settings.find(app::keys::kBatch);
    return batch && !hasChangedSince ? std::optional(toText(*batch).toDouble()) : std::nullopt;
}

bool WatchedRun::hasOwnNetwork() const
{
    return !toText(m_known.facts.details.settings.find(app::keys::kModelFile).value_or(QString())).isEmpty();
}

QString WatchedRun::reference(qint64 step) const
{
    return name() + u'@' + QString::number(step);
}

} // namespace stoker::gui
