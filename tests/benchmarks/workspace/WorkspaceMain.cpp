// Opens the real window on 10 runs and on 1,000 runs of 100 checkpoints each, and times that.

#include "app/Training.h"
#include "core/Stopwatch.h"
#include "gui/MainWindow.h"
#include "workspace/CheckpointFile.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QTemporaryDir>

#include <unistd.h>

#include <cstdio>
#include <future>

using namespace stoker;

namespace {

constexpr int kCheckpointsInARun = 100;

/// A real run with real headers and thumbnails, and copies of it. The checkpoints have no tensors, which no list reads.
void makeRuns(const QString& workspacePath, int count)
{
    std::promise<void> ended;
    const app::Training training(workspacePath, app::NewRunRequest{"quick-upscale", "first", {{"train.steps", "100"}}},
                                 [&](const app::TrainingEvent& event) {
                                     if (std::holds_alternative<app::Ended>(event))
                                         ended.set_value();
                                 });
    ended.get_future().wait();
    const workspace::RunFolder first = workspace::Workspace(workspacePath).findRun("first");
    workspace::Checkpoint checkpoint{workspace::readCheckpointHeader(first.checkpointPath(kCheckpointsInARun))};
    for (qint64& step = checkpoint.header.step = 1; step < kCheckpointsInARun; ++step) {
        if (!QFileInfo::exists(first.checkpointPath(step)))
            workspace::writeCheckpoint(first.checkpointPath(step), checkpoint);
    }
    for (int number = 1; number < count; ++number) {
        const workspace::RunFolder copy(workspacePath + "/runs/run-" + QString::number(number));
        QDir().mkpath(copy.checkpointsFolder());
        QFile::copy(first.recordPath(), copy.recordPath());
        QFile::copy(first.historyPath(), copy.historyPath());
        for (qint64 step = 1; step <= kCheckpointsInARun; ++step) {
            if (::link(qPrintable(first.checkpointPath(step)), qPrintable(copy.checkpointPath(step))) != 0)
                qFatal("Cannot link a checkpoint.");
        }
    }
    QFile::remove(workspacePath + "/catalog.sqlite");
    std::this_thread::sleep_for(std::chrono::seconds(3)); // The catalog trusts no file that has only just changed.
}

struct OpeningFigures {
    double seconds = 0;       ///< Until the list, and the curve and the checkpoints of the newest run, are there.
    double longestFreeze = 0; ///< Of the GUI thread, in the seconds after that.
};

OpeningFigures openWindow(const QString& workspacePath, int runs)
{
    const Stopwatch clock;
    gui::Workbench workbench(workspacePath);
    gui::MainWindow window(workbench);
    window.show();
    while (workbench.runs().rowCount() < runs || workbench.run().history().loss.isEmpty()
           || workbench.run().checkpointList().checkpoints.empty())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    OpeningFigures figures{clock.seconds()};
    while (clock.seconds() < figures.seconds + 3) {
        const Stopwatch turn;
        QApplication::processEvents();
        figures.longestFreeze = std::max(figures.longestFreeze, turn.seconds());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return figures;
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("STOKER_NOTIFY", "off");
    const QApplication application(argc, argv);
    std::vector<double> times;
    for (const int runs : {10, 1000}) {
        const QString path = folder.filePath(QString::number(runs));
        makeRuns(path, runs);
        const OpeningFigures first = openWindow(path, runs);
        const Stopwatch indexing;
        static_cast<void>(workspace::Workspace(path).runs());
        const double indexSeconds = indexing.seconds();
        const OpeningFigures usual = openWindow(path, runs);
        std::printf("%4d runs open in %.2f s; without a catalog in %.2f s, and the rest of it takes %.0f s; the "
                    "longest freeze is %.0f ms\n",
                    runs, usual.seconds, first.seconds, indexSeconds,
                    1000 * std::max(first.longestFreeze, usual.longestFreeze));
        times.push_back(std::max(usual.seconds, first.seconds));
    }
    const bool isMet = times[1] <= 2;
    std::printf("%-9s100,000 checkpoints open in %.2f s, %.1f x 1,000; the limit is 2 s\n", isMet ? "met" : "MISSED",
                times[1], times[1] / times[0]);
    return isMet ? 0 : 1;
}
