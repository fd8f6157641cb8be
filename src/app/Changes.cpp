#include "app/Changes.h"

#include "app/models/TaskList.h"
#include "app/training/ResumeSource.h"
#include "app/training/RunSetup.h"
#include "data/FileList.h"
#include "engine/EngineSettings.h"

namespace stoker::app {
namespace {

std::vector<RatePoint> ratesFrom(qint64 step, const Settings& settings, const engine::ScheduleState& state)
{
    constexpr qint64 kPoints = 200;
    if (settings[engine::kEpochs] > 0)
        return {};
    const qint64 end = settings[engine::kSteps] > 0 ? settings[engine::kSteps] : std::max<qint64>(2 * step, 1000);
    const qint64 count = std::min(end - step, kPoints);
    const engine::Schedule schedule(settings, state);
    std::vector<RatePoint> rates;
    for (qint64 index = 0; index < count; ++index) {
        const qint64 finished = step + (end - 1 - step) * index / std::max<qint64>(count - 1, 1);
        rates.push_back({finished + 1, schedule.rateAfter(finished)});
    }
    return rates;
}

void checkLocations(const Schema& schema, const Settings& changes)
{
    for (const auto& [key, value] : changes.values()) {
        if (schema.at(key).type != SettingType::Locations)
            continue;
        for (const QString& location : std::get<QStringList>(value))
            data::requireLocation(location, key);
    }
}

} // namespace

ChangePlan planChanges(const QString& workspacePath, const ResumeRequest& request)
{
    const workspace::Workspace workspace(workspacePath);
    const ResumeSource source = findResumeSource(request, workspace);
    const auto state = engine::ScheduleState::fromValues(source.header().schedule);
    ChangePlan plan{.schema = engine::schemaOf(findTask(source.header().task)), .step = source.header().step};
    if (source.inPlace && isLive(source.reference.run->state()))
        plan.step = workspace.summary(*source.reference.run).step;
    plan.settings = settingsOf(source, plan.schema);
    plan.ratesBefore = ratesFrom(plan.step, plan.settings, state);
    try {
        const Settings changed = changedSettings(source, plan.schema, request.changes);
        const Settings given = plan.schema.parse(request.changes);
        plan.changes = differences(plan.settings, changed);
        plan.findings = checkSettings(changed, plan.settings);
        checkLocations(plan.schema, given);
        checkRoomToGoOn(source, changed, plan.step);
        const engine::Schedule schedule(changed, state);
        plan.ratesAfter = ratesFrom(plan.step, changed, state);
        plan.scoresSteer = schedule.needsScores();
        plan.checked = toAssignments(given);
        if (!plan.ratesAfter.empty())
            std::ranges::move(checkRate(schedule, changed, plan.step), std::back_inserter(plan.findings));
    } catch (const Error& error) {
        plan.findings = {{Severity::Error, error.message(), {}, error.field()}};
    }
    return plan;
}

} // namespace stoker::app
