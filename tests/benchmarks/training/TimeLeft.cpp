#include "app/Training.h"
#include "benchmarks/training/Measurements.h"
#include "core/Stopwatch.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <ATen/record_function.h>

#include <cstdio>
#include <future>
#include <mutex>
#include <thread>

namespace stoker::test {
namespace {

struct Promise {
    double madeAt = 0;
    qint64 step = 0;
    double secondsLeft = 0;
};

struct Accuracy {
    double worstError = 0;
    QString description;
};

/// From the first tenth of the steps up to the last, where a second would outweigh the rest.
Accuracy accuracyOfRun(const QString& photos, qint64 steps, Assignments settings)
{
    const QTemporaryDir workspace;
    settings.insert(
        settings.end(),
        {{"data.train", photos}, {"train.steps", QString::number(steps)}, {"checkpoint.every_steps", "50"}});
    const Stopwatch clock;
    std::mutex mutex;
    std::vector<Promise> promises;
    std::promise<double> ending;
    const app::Training training(
        workspace.path(), app::NewRunRequest{kHardestToFeed, "run", settings}, [&](const app::TrainingEvent& event) {
            const std::scoped_lock lock(mutex);
            if (const auto* status = std::get_if<RunStatus>(&event);
                status && status->secondsLeft && 10 * status->step >= steps && 10 * status->step <= 9 * steps)
                promises.push_back({clock.seconds(), status->step, *status->secondsLeft});
            if (std::holds_alternative<app::Ended>(event))
                ending.set_value(clock.seconds());
        });
    const double end = ending.get_future().get();

    const std::scoped_lock lock(mutex);
    double worst = promises.empty() ? INFINITY : 0;
    double sum = 0;
    std::vector<double> rates;
    for (const Promise* mark = promises.data(); const Promise& promise : promises) {
        const double error = std::abs(promise.secondsLeft / (end - promise.madeAt) - 1);
        worst = std::max(worst, error);
        sum += error;
        if (10 * (promise.step - mark->step) >= steps) {
            rates.push_back(static_cast<double>(promise.step - mark->step) / (promise.madeAt - mark->madeAt));
            mark = &promise;
        }
    }
    const double drift = rates.empty() ? NAN : std::ranges::max(rates) / std::ranges::min(rates) - 1;
    return {worst,
            QString::asprintf("the time left was off by %.1f%% at worst and %.1f%% on average; the rate differed by "
                              "%.0f%% between tenths",
                              100 * worst, 100 * sum / static_cast<double>(promises.size()), 100 * drift)};
}

std::unique_ptr<at::ObserverContext> waitInOptimizer(const at::RecordFunction& call)
{
    if (std::string_view(call.name()) == "aten::_fused_adam_")
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return nullptr;
}

} // namespace

bool measureTimeLeft(const QString& photos)
{
    constexpr double kMostError = 0.1;

    std::printf("%-9sOn the cores as they are, %s\n", "", qPrintable(accuracyOfRun(photos, 8000, {}).description));

    // Shared cores give no steady run. This one's small steps wait a fixed time, as for a card; all else is real.
    const at::CallbackHandle waiting = at::addGlobalCallback(at::RecordFunctionCallback(waitInOptimizer));
    const auto stopWaiting = qScopeGuard([&] { at::removeCallback(waiting); });
    const auto [worst, description] =
        accuracyOfRun(photos, 2000, {{"train.batch", "2"}, {"validation.every_steps", "15"}});
    return report(worst <= kMostError, "On a steady run, " + description + "; the limit is 10%");
}

} // namespace stoker::test
