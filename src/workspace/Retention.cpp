#include "workspace/Retention.h"

#include <QFile>

#include <algorithm>
#include <bit>
#include <cmath>

namespace stoker::workspace {
namespace {

/// The number of the stretch that `step` lies in. The first checkpoint of each is a milestone.
qint64 stretchOf(qint64 step, const RunRecord& record)
{
    if (record.retention.milestoneEvery > 0)
        return step / record.retention.milestoneEvery;
    if (record.steps > 0)
        return step * 10 / record.steps;
    return static_cast<qint64>(std::bit_width(static_cast<quint64>(step / 1000)));
}

void markReasons(std::vector<CheckpointInfo>& checkpoints, const RunRecord& record,
                 const std::set<qint64>& branchPoints)
{
    const auto isUsable = [](const CheckpointInfo& checkpoint) { return checkpoint.damage.isEmpty(); };
    qint64 newer = std::ranges::count_if(checkpoints, isUsable);
    qint64 stretch = -1;
    for (CheckpointInfo& checkpoint : checkpoints) {
        const auto keepIf = [&](bool condition, KeepReason reason) {
            if (condition)
                checkpoint.keptBecause.push_back(reason);
        };
        const bool usable = isUsable(checkpoint);
        newer -= usable ? 1 : 0;
        checkpoint.keptBecause.clear();
        keepIf(!usable, checkpoint.integrity == Integrity::Damaged ? KeepReason::Damaged : KeepReason::Unreadable);
        keepIf(usable && newer < record.retention.keepLatest, newer == 0 ? KeepReason::Latest : KeepReason::Recent);
        keepIf(checkpoint.best, KeepReason::Best);
        keepIf(checkpoint.pinned, KeepReason::Pinned);
        keepIf(!checkpoint.note.isEmpty(), KeepReason::Noted);
        keepIf(branchPoints.contains(checkpoint.step), KeepReason::BranchPoint);
        if (usable) {
            const qint64 own = stretchOf(checkpoint.step, record);
            keepIf(std::exchange(stretch, own) != own || record.milestones.contains(checkpoint.step),
                   KeepReason::Milestone);
        }
        keepIf(checkpoint.keptBecause.empty() && record.retention.keepAll, KeepReason::KeepAll);
    }
}

} // namespace

void markCheckpoints(std::vector<CheckpointInfo>& checkpoints, const RunRecord& record,
                     const std::set<qint64>& branchPoints)
{
    for (CheckpointInfo& checkpoint : checkpoints) {
        const auto note = record.notes.find(checkpoint.step);
        checkpoint.note = note == record.notes.end() ? QString() : note->second;
        checkpoint.pinned = record.pins.contains(checkpoint.step);
        checkpoint.best = false;
        if (const auto late = record.lateScores.find(checkpoint.step); late != record.lateScores.end())
            checkpoint.scores = late->second;
    }
    for (const qint64 step : rankByScore(checkpoints, record)) {
        CheckpointInfo& candidate = *std::ranges::find(checkpoints, step, &CheckpointInfo::step);
        candidate.best = candidate.integrity != Integrity::Damaged;
        if (candidate.best)
            break;
    }
    markReasons(checkpoints, record, branchPoints);
}

std::vector<qint64> rankByScore(const std::vector<CheckpointInfo>& checkpoints, const RunRecord& record)
{
    std::vector<std::pair<qint64, double>> scored;
    for (const CheckpointInfo& checkpoint : checkpoints) {
        const auto score = checkpoint.scores.find(record.bestScoreKey);
        if (checkpoint.step > record.bestAfter && score != checkpoint.scores.end() && !std::isnan(score->second))
            scored.emplace_back(checkpoint.step, score->second);
    }
    std::ranges::stable_sort(
        scored, [&](const auto& one, const auto& other) { return isBetter(one.second, other.second, record.better); });
    std::vector<qint64> steps(scored.size());
    std::ranges::transform(scored, steps.begin(), &std::pair<qint64, double>::first);
    return steps;
}

void prune(const RunFolder& run, std::vector<CheckpointInfo> checkpoints, const std::set<qint64>& branchPoints)
{
    const auto isUnwanted = [](const CheckpointInfo& checkpoint) { return checkpoint.keptBecause.empty(); };
    // Under the record's lock nobody can pin one meanwhile.
    run.updateRecord([&](RunRecord& record) {
        markCheckpoints(checkpoints, record, branchPoints);
        for (const CheckpointInfo& checkpoint : checkpoints) {
            if (record.retention.milestoneEvery == 0
                && std::ranges::count(checkpoint.keptBecause, KeepReason::Milestone) > 0)
                record.milestones.insert(checkpoint.step);
        }
        if (std::ranges::none_of(checkpoints, isUnwanted)
            || run.inspectCheckpoint(checkpoints.back().step, /*verify=*/true).integrity != Integrity::Intact)
            return;
        for (const CheckpointInfo& checkpoint : checkpoints) {
            if (isUnwanted(checkpoint) && QFile::remove(checkpoint.path))
                record.lateScores.erase(checkpoint.step);
        }
    });
}

} // namespace stoker::workspace
