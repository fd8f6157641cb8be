#include "cli/Program.h"
#include "gui/Application.h"

int main(int argc, char** argv)
{
    using namespace stoker;
    return cli::runProgram(argc, argv, [&](const cli::WindowRequest& request) {
        return gui::runWindow(argc, argv,
                              {.workspacePath = request.workspacePath,
                               .train = request.train,
                               .listener = request.listener,
                               .quitWhenDone = request.quitWhenDone});
    });
}
