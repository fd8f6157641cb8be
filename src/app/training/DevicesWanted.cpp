#include "app/training/DevicesWanted.h"

#include "app/Recipes.h"
#include "engine/EngineSettings.h"
#include "workspace/CheckpointFile.h"

#include <ranges>

namespace stoker::app {

namespace {

/// A run that goes on has the settings of its record, and a branch those of its checkpoint.
Settings storedSettingsOf(const workspace::Workspace& workspace, const ResumeRequest& request)
{
    if (request.name.isEmpty() && workspace.hasRun(request.checkpoint))
        return workspace.findRun(request.checkpoint).record().settings;
    const workspace::CheckpointReference source = workspace.findCheckpoint(request.checkpoint);
    const workspace::CheckpointHeader header = workspace::readCheckpointHeader(source.path);
    const bool goesOn = request.name.isEmpty() && source.run && workspace.contains(*source.run)
                        && (source.isLatest || std::ranges::all_of(source.run->checkpointSteps(), [&](qint64 step) {
                                return step <= header.step;
                            }));
    return goesOn ? source.run->record().settings : header.settings;
}

} // namespace

std::vector<engine::DeviceWish> devicesWanted(const workspace::Workspace& workspace, const TrainingRequest& request)
{
    try {
        const Assignments& changes =
            std::visit([](const auto& kind) -> const Assignments& { return kind.changes; }, request);
        for (const Assignment& change : changes | std::views::reverse) {
            if (change.key.trimmed() == engine::kDevice.spec.key)
                return engine::parseDevices(change.text);
        }
        const auto* fresh = std::get_if<NewRunRequest>(&request);
        const Settings settings = !fresh ? storedSettingsOf(workspace, std::get<ResumeRequest>(request))
                                  : fresh->resumeIfExists && workspace.hasRun(fresh->name)
                                      ? storedSettingsOf(workspace, {fresh->name})
                                      : findRecipe(fresh->recipe, fresh->recipeContent).settings;
        return engine::parseDevices(settings[engine::kDevice]);
    } catch (const Error&) {
        return {{}};
    }
}

} // namespace stoker::app
