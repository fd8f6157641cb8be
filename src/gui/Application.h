#pragma once

#include "app/Training.h"

namespace stoker::gui {

struct WindowOptions {
    QString workspacePath;
    std::optional<app::NewRunRequest> train = {}; ///< Starts in the window at once.
    app::Training::Listener listener = {};        ///< Also hears the events of that run, on the training's threads.
    bool quitWhenDone = false;                    ///< Closes the window when that run ends.
};

/// Creates the QApplication and shows the window until it closes. Returns the exit status: 0; 130 or 143 after SIGINT
/// or SIGTERM; and with `quitWhenDone`, 1 if the run failed or 2 if its request was wrong.
[[nodiscard]] int runWindow(int& argc, char** argv, const WindowOptions& options);

} // namespace stoker::gui
