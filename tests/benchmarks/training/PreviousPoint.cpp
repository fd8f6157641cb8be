#include "benchmarks/training/Measurements.h"
#include "nn/Layers.h"
#include "nn/Optimizer.h"
#include "tasks/handwriting/HandwritingTask.h"
#include "tasks/handwriting/LineSet.h"
#include "tasks/handwriting/Mixture.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <torch/csrc/autograd/autograd.h>

#include <cstdio>

namespace stoker::test {
namespace {

/// [pairs, 2, 3]: each move with the next.
at::Tensor pairsOfMoves(const data::Dataset& lines)
{
    std::vector<at::Tensor> pairs;
    for (qint64 item = 0; item < lines.size(); ++item)
        pairs.push_back(lines.load(item).at(handwriting::kMovesKey).unfold(0, 2, 1).transpose(1, 2));
    return at::cat(pairs);
}

} // namespace

bool scorePreviousPoint(const QString& lines, const QString& heldOutShare)
{
    constexpr int kSteps = 3000;
    const auto task = handwriting::makeTask();
    const engine::TaskData data = task->openData(
        engine::schemaOf(*task).parse({{"data.train", lines}, {"validation.hold_out", heldOutShare}}), {});
    const at::Tensor training = pairsOfMoves(*data.training);
    const at::Tensor heldOut = pairsOfMoves(*data.validation);

    const at::Generator generator = at::make_generator<at::CPUGeneratorImpl>(1);
    nn::Sequence network;
    for (const int64_t inputs : {3, 64}) {
        network.append<nn::Dense>(inputs, 64, nn::Initialisation::xavier(), generator);
        network.append<nn::PRelu>(64, 0.1);
    }
    network.append<nn::Dense>(64, 121, nn::Initialisation::xavier(), generator);
    nn::NamedTensors parameters;
    for (const auto& item : network.named_parameters())
        parameters[item.key()] = item.value();
    nn::Optimizer adam(parameters, {.clipNorm = 1});
    const auto lossOn = [&](const at::Tensor& pairs) {
        return handwriting::surpriseAt(pairs.select(1, 1), network.forward(pairs.select(1, 0))).mean();
    };

    double best = INFINITY;
    for (int step = 1; step <= kSteps; ++step) {
        const at::Tensor loss =
            lossOn(training.index_select(0, at::randint(training.size(0), {512}, generator, at::kLong)));
        adam.step(torch::autograd::grad({loss}, adam.parameters()), loss.detach(),
                  at::full({}, 5e-3 * (kSteps - step) / kSteps));
        if (step % 100 == 0)
            best = std::min(best, lossOn(heldOut).item<double>());
    }
    std::printf("%.4f\n", best);
    return std::isfinite(best);
}

} // namespace stoker::test
