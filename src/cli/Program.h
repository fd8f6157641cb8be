#pragma once

#include "app/Training.h"

namespace stoker::cli {

/// What the command line asks of the window.
struct WindowRequest {
    QString workspacePath;
    std::optional<app::NewRunRequest> train = {};
    app::Training::Listener listener = {}; ///< For the events of that run.
    bool quitWhenDone = false;
};

/// Shows the window until it closes, and returns the exit status.
using WindowOpener = std::function<int(const WindowRequest&)>;

/// Does what the command line says and returns the exit status. No application object may exist yet.
[[nodiscard]] int runProgram(int& argc, char** argv, const WindowOpener& openWindow);

} // namespace stoker::cli
