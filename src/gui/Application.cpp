#include "gui/Application.h"

#include "core/Language.h"
#include "core/Signals.h"
#include "gui/MainWindow.h"

#include <QApplication>

namespace stoker::gui {
namespace {

constexpr int kSignalStatusBase = 128;

} // namespace

int runWindow(int& argc, char** argv, const WindowOptions& options)
{
    const QApplication application(argc, argv);
    keepDecimalPointInFiles();
    QApplication::setOrganizationName(QStringLiteral("stoker"));
    QApplication::setApplicationName(QStringLiteral("stoker"));
    QApplication::setApplicationVersion(QStringLiteral(STOKER_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("stoker"));

    Workbench workbench(options.workspacePath);
    MainWindow window(workbench);
    LocalTraining& training = workbench.training();

    int status = 0;
    bool quitOnEnd = options.quitWhenDone;
    const auto leave = [&] {
        window.close();
        QApplication::exit();
    };
    QObject::connect(&training, &LocalTraining::ended, &window, [&](const app::Ended& end) {
        if (!quitOnEnd)
            return;
        if (end.error)
            status = end.wrongUsage ? 2 : 1;
        leave();
    });
    const auto onSignal = [&](int signal) {
        if (signal == SIGHUP) {
            training.send({Command::Save});
            return;
        }
        status = kSignalStatusBase + signal;
        quitOnEnd = true;
        if (training.isActive())
            training.send({Command::Stop});
        else
            leave();
    };
    const SignalWatcher watcher([&](int signal) {
        QMetaObject::invokeMethod(
            &window, [&onSignal, signal] { onSignal(signal); }, Qt::QueuedConnection);
    });

    window.show();
    if (options.train)
        window.startRun(*options.train, options.listener);
    QApplication::exec();
    return status;
}

} // namespace stoker::gui
