#include "cli/EventPrinter.h"
#include "cli/RunOptions.h"

#include <cstdio>
#include <cstdlib>

namespace stoker::cli {
namespace {

Message noWindow(const Message& cause)
{
    return Message("The window cannot open: %1. Commands such as `stoker train` need no display; see `stoker --help`.",
                   cause);
}

/// Qt aborts if the display does not answer, and offers no way to ask first.
void exitIfDisplayFails(QtMsgType type, const QMessageLogContext& context, const QString& text)
{
    if (type == QtFatalMsg && text.contains("platform plugin")) {
        Console().report({Severity::Error, noWindow(Message("Qt could not use the display"))});
        std::_Exit(exit_status::kFailed);
    }
    std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, text)));
}

void requireDisplay()
{
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        throw Error(noWindow(Message("there is no display")));
    qInstallMessageHandler(exitIfDisplayFails);
}

int showWindow(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    WindowRequest request{.workspacePath = invocation.workspacePath, .quitWhenDone = arguments.has("--quit-when-done")};
    if (arguments.has("--train")) {
        request.train = newRunRequest(arguments.value("--train"), arguments);
    } else {
        for (const Parameter& option : windowCommand().parameters) {
            if (arguments.has(option.name))
                throw UsageError(Message("%1 needs --train RECIPE.", option.name));
        }
    }
    requireDisplay();

    std::optional<EventPrinter> printer;
    if (request.train) {
        printer.emplace(invocation);
        request.listener = [&printer](const app::TrainingEvent& event) { printer->post(event); };
    }
    return invocation.openWindow(request);
}

} // namespace

Subcommand windowCommand()
{
    return {.name = "window",
            .summary = Message("Open the window, and train in it if asked."),
            .parameters = withNewRunOptions({{"--train", "RECIPE", Message("Start this run, and print its events.")},
                                             {"--quit-when-done", {}, Message("Close the window when it ends.")}}),
            .run = showWindow,
            .opensWindow = true};
}

} // namespace stoker::cli
