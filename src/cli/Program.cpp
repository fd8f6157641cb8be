#include "cli/Program.h"

#include "app/Library.h"
#include "cli/Completion.h"
#include "cli/ManualPage.h"
#include "cli/Parser.h"
#include "core/Files.h"
#include "core/Language.h"

#include <QCoreApplication>

namespace stoker::cli {
namespace {

Parameters commonOptions()
{
    return {{"--workspace", "DIR", Message("Holds the runs. Otherwise STOKER_WORKSPACE, or your data folder.")},
            {"--json", {}, Message("Print one JSON object a line.")}};
}

Subcommands allCommands()
{
    Subcommands commands;
    for (const Subcommands& group : {{recipesCommand(), settingsCommand(), importCommand()},
                                     checkCommands(),
                                     trainingCommands(),
                                     requestCommands(),
                                     queueCommands(),
                                     runCommands(),
                                     {historyCommand()},
                                     modelCommands(),
                                     {doctorCommand(), windowCommand()}})
        commands.insert(commands.end(), group.begin(), group.end());
    commands.insert(commands.end(),
                    {completeCommand(commands, commonOptions()), manualPageCommand(commands, commonOptions())});
    return commands;
}

int parseAndRun(int& argc, char** argv, Console& console, const WindowOpener& openWindow)
{
    useLanguage(systemLanguage());
    const ParsedLine line = parseCommandLine(argc, argv, allCommands(), commonOptions());
    if (!line.reply.isEmpty()) {
        console.print(line.reply);
        return exit_status::kDone;
    }

    const Subcommand command = line.command.value_or(windowCommand());
    std::optional<QCoreApplication> application;
    if (!command.opensWindow) {
        application.emplace(argc, argv);
        keepDecimalPointInFiles();
    }
    const QString workspacePath = absolutePath(line.arguments.value("--workspace", app::defaultWorkspacePath()));
    return command.run({line.arguments, workspacePath, line.arguments.has("--json"), console, openWindow});
}

} // namespace

int runProgram(int& argc, char** argv, const WindowOpener& openWindow)
{
    Console console;
    try {
        return parseAndRun(argc, argv, console, openWindow);
    } catch (const UsageError& error) {
        console.report({Severity::Error, error.message()});
        return exit_status::kWrongUsage;
    } catch (...) {
        console.report({Severity::Error, currentError().message()});
        return exit_status::kFailed;
    }
}

} // namespace stoker::cli
