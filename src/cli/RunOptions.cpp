#include "cli/RunOptions.h"

#include "app/Recipes.h"

namespace stoker::cli {

Parameters withSettingOptions(Parameters first)
{
    Schema schema;
    for (const app::Recipe& recipe : app::builtInRecipes())
        schema.add(recipe.schema);
    schema.add(app::commonSettings());
    for (const app::RunOption& option : app::runOptions())
        first.push_back({option.option, option.valueName,
                         option.help.isEmpty() ? schema.at(option.key).help : option.help, Presence::Optional,
                         option.key});
    first.push_back(setOption());
    return first;
}

Parameters withNewRunOptions(Parameters first)
{
    first.push_back({"--name", "NAME", Message("Names the run. Otherwise it is named after its recipe.")});
    first = withSettingOptions(std::move(first));
    first.push_back({"--load-weights", "MODEL",
                     Message("Start at step 0 from these weights, with the network that they are for.")});
    first.push_back({"--load-discriminator", "MODEL", Message("Start a GAN's discriminator from this file or run.")});
    first.push_back({"--resume-if-exists", {}, Message("Resume the run of that name if its settings match.")});
    return first;
}

app::NewRunRequest newRunRequest(const QString& recipe, const Arguments& arguments)
{
    return {.recipe = recipe,
            .name = arguments.value("--name"),
            .changes = arguments.assignments(),
            .loadWeights = arguments.value("--load-weights"),
            .loadDiscriminator = arguments.value("--load-discriminator"),
            .resumeIfExists = arguments.has("--resume-if-exists")};
}

Parameter recipeOperand()
{
    return {"RECIPE", {}, Message("A built-in recipe, or a TOML file."), Presence::Required};
}

Parameters withResumeOptions(Parameters more)
{
    more.insert(more.begin(), {{"CHECKPOINT",
                                {},
                                Message("RUN, RUN@STEP, RUN@best, a run's folder or a checkpoint file."),
                                Presence::Required},
                               {"--name", "NAME", Message("Go on as a branch of this name.")}});
    return withSettingOptions(std::move(more));
}

app::ResumeRequest resumeRequest(const Arguments& arguments)
{
    return {arguments.value("CHECKPOINT"), arguments.value("--name"), arguments.assignments()};
}

} // namespace stoker::cli
