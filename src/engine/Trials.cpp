#include "engine/Trials.h"

#include "engine/StepsInFlight.h"
#include "nn/GeneratorLease.h"

#include <set>

namespace stoker::engine {

StepRates syntheticRates(Step& step, StepRunner& runner, const Batches& batches, at::Device device, double seconds,
                         bool isCold, const Progress& progress)
{
    constexpr int kFewestSteps = 2;
    const Batches placed = toDevice(batches, device);
    StepsInFlight flights(device);
    std::vector<StepRecord> records;
    const auto launch = [&] {
        progress.report(0, 0);
        const nn::GeneratorLease lease;
        flights.beginWaitingForData();
        flights.beginTransfer();
        flights.beginComputing();
        step.prepare(/*learningRate=*/0, /*randomSeed=*/0);
        const at::Tensor figures = runner.run(placed);
        flights.launched({}, figures, step.termNames());
        std::ranges::move(flights.takeEnded(), std::back_inserter(records));
    };
    if (isCold) {
        launch();
        static_cast<void>(flights.drain());
        records.clear();
    }
    const Stopwatch clock;
    for (int launched = 0; launched < kFewestSteps || clock.seconds() < seconds; ++launched)
        launch();
    std::ranges::move(flights.drain(), std::back_inserter(records));

    std::ranges::sort(records, {}, &StepRecord::seconds);
    double total = 0;
    for (const StepRecord& record : records)
        total += record.seconds;
    return {1 / records[(records.size() - 1) / 2].seconds, static_cast<double>(records.size()) / total};
}

void surveyBatchSizes(qint64 present, const std::function<BatchTrial(qint64 batch)>& tryBatch,
                      const std::function<void(const BatchTrial&)>& onTrial)
{
    constexpr qint64 kLargest = 4096;
    constexpr double kLongestStepSeconds = 2;
    constexpr double kWorthwhileGain = 1.03;
    constexpr int kMostInVain = 2;

    std::set<qint64> sizes{present};
    for (qint64 size = 1; size <= kLargest; size *= 2) {
        if (4 * size >= present)
            sizes.insert(size);
    }
    double most = 0;
    int inVain = 0;
    for (const qint64 size : sizes) {
        const BatchTrial trial = tryBatch(size);
        onTrial(trial);
        if (!trial.samplesPerSecond)
            return;
        inVain = size <= present || *trial.samplesPerSecond > kWorthwhileGain * most ? 0 : inVain + 1;
        most = std::max(most, *trial.samplesPerSecond);
        if (size >= present
            && (inVain == kMostInVain || static_cast<double>(size) / *trial.samplesPerSecond > kLongestStepSeconds))
            return;
    }
}

} // namespace stoker::engine
