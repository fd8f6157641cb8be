// Opens runs of ten thousand and of ten million steps in the real window, and times that and the plots' redrawing.

#include "app/Training.h"
#include "core/Stopwatch.h"
#include "gui/MainWindow.h"
#include "gui/plots/StepPlot.h"
#include "workspace/HistoryWriter.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>
#include <future>

using namespace stoker;

namespace {

constexpr double kSpike = 50;

struct PlotFigures {
    double openSeconds = 0;
    double redrawSeconds = 0; ///< The median at the slowest zoom, for all three plots.
    bool keepsSpikeAndFault = false;
};

/// A real run, with a history of that length: two loss terms, a spike, a NaN, and a validation and a save in every
/// 1,000.
void makeRun(const QString& workspacePath, qint64 steps)
{
    std::promise<void> ended;
    const app::Training training(workspacePath, app::NewRunRequest{"quick-upscale", "long", {{"train.steps", "1"}}},
                                 [&](const app::TrainingEvent& event) {
                                     if (std::holds_alternative<app::Ended>(event))
                                         ended.set_value();
                                 });
    ended.get_future().wait();

    workspace::HistoryWriter history(workspace::Workspace(workspacePath).findRun("long"));
    QRandomGenerator random(1);
    HistoryChunk chunk;
    for (qint64 step = 2; step <= steps; ++step) {
        const double usual = (1 + random.generateDouble()) / std::pow(static_cast<double>(step), 0.3);
        const double loss = step == steps / 3 ? kSpike : step == steps / 7 ? qQNaN() : usual;
        chunk.steps.push_back(
            {step, loss, {{"l1", 0.7 * usual}, {"mse", 0.3 * usual}}, 1e-4, 0.004 + random.bounded(0.001)});
        if (step % 1000 == 0) {
            chunk.validations.push_back({step, {{"psnr", 30 - usual}}});
            chunk.events.push_back({step, EventKind::Log, Severity::Note, Message("Validated step %1.", step)});
            chunk.events.push_back({step, EventKind::Checkpoint, Severity::Note, Message("Saved step %1.", step)});
        }
        if (step % 100'000 == 0 || step == steps)
            history.append(std::exchange(chunk, {}), std::nullopt);
    }
}

PlotFigures measurePlots(qint64 steps)
{
    const QTemporaryDir folder;
    makeRun(folder.path(), steps);
    gui::Workbench workbench(folder.filePath("none"));
    gui::MainWindow window(workbench);
    window.resize(1920, 1080);
    window.show();
    QApplication::processEvents();

    PlotFigures figures;
    const Stopwatch opening;
    workbench.open(folder.path());
    while (workbench.run().history().loss.lastStep() < steps)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    figures.openSeconds = opening.seconds();

    auto* loss = window.findChild<gui::StepPlot*>("lossPlot");
    bool found = false;
    const QCPGraph* raw = loss->graph(0);
    qint64 faults = 0;
    for (const gui::Column& column : workbench.run().history().loss.thin(0, steps, loss->width() / 2))
        faults += column.summary.faults;
    figures.keepsSpikeAndFault = raw->getValueRange(found).upper == kSpike && faults == 1;

    const auto press = [&](int key) {
        QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier);
        QApplication::sendEvent(loss, &event);
        QApplication::processEvents();
    };
    for (press(Qt::Key_Plus); loss->xAxis->range().size() > 100;) {
        std::vector<double> times;
        for (int move = 0; move < 11; ++move) {
            const Stopwatch drawing;
            press(move % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
            times.push_back(drawing.seconds());
        }
        std::ranges::sort(times);
        figures.redrawSeconds = std::max(figures.redrawSeconds, times[times.size() / 2]);
        for (int zoom = 0; zoom < 5; ++zoom)
            press(Qt::Key_Plus);
    }
    return figures;
}

bool judged(bool met, const QString& text)
{
    std::printf("%-9s%s\n", met ? "met" : "MISSED", qPrintable(text));
    return met;
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir configuration;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(configuration.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const PlotFigures few = measurePlots(10'000);
    const PlotFigures many = measurePlots(10'000'000);

    const auto compared = [](const char* text, double seconds, double baseline) {
        return QString(text).arg(1000 * seconds, 0, 'f', 1).arg(seconds / baseline, 0, 'f', 1);
    };
    const std::array met{
        judged(many.openSeconds <= 1, compared("ten million steps open in %1 ms, %2 x ten thousand; the limit is 1 s",
                                               many.openSeconds, few.openSeconds)),
        judged(many.redrawSeconds <= 0.016,
               compared("a redraw takes %1 ms, %2 x that of ten thousand; the limit is 16 ms", many.redrawSeconds,
                        few.redrawSeconds)),
        judged(many.keepsSpikeAndFault, "one spike and one NaN among them both show")};
    return std::ranges::count(met, false) == 0 ? 0 : 1;
}
