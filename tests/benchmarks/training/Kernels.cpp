#include "benchmarks/training/Measurements.h"
#include "core/Stopwatch.h"
#include "engine/BufferPool.h"
#include "engine/Compute.h"
#include "nn/kernels/Convolution.h"
#include "nn/kernels/Distance.h"
#include "nn/kernels/Pictures.h"
#include "nn/kernels/Pointwise.h"
#include "nn/kernels/Shuffle.h"

#include <ATen/Parallel.h>
#include <ATen/autocast_mode.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/function.h>

#include <algorithm>
#include <cstdio>

namespace stoker::test {
namespace {

using Tensors = std::vector<at::Tensor>;

struct KernelCase {
    QString name;
    std::vector<std::vector<int64_t>> shapes; ///< The pictures', and then the parameters'.
    std::function<at::Tensor(const Tensors&)> operation;
    bool hasBackward = true;
};

KernelCase convolutionCase(int64_t images, int64_t side, int64_t inputs, int64_t outputs, int64_t kernel = 3)
{
    return {QString("%1x%1 convolution, %2 to %3 channels, %4 of %5x%5")
                .arg(kernel)
                .arg(inputs)
                .arg(outputs)
                .arg(images)
                .arg(side),
            {{images, inputs, side, side}, {outputs, inputs, kernel, kernel}, {outputs}},
            [](const Tensors& given) { return nn::convolve(given[0], given[1], given[2]); }};
}

KernelCase forwardOnly(KernelCase kernel)
{
    kernel.name += ", forward only";
    kernel.hasBackward = false;
    return kernel;
}

std::vector<KernelCase> kernelCases()
{
    const auto normalised = [mean = at::zeros({64}), variance = at::ones({64})](const Tensors& given) {
        return nn::applySteps(given[0], {nn::Normalisation{given[1], given[2], mean, variance, true, 0.1, 1e-5},
                                         {},
                                         nn::Activation{.slopes = given[3]}});
    };
    const auto compared = [target = nn::toChannelsLast(at::randn({16, 3, 96, 96}))](const Tensors& given) {
        return nn::meanDistance(nn::Distance::Absolute, given[0], target);
    };
    return {convolutionCase(16, 24, 64, 64),
            convolutionCase(16, 48, 64, 256),
            convolutionCase(16, 24, 32, 32),
            convolutionCase(8, 128, 16, 16),
            convolutionCase(8, 128, 32, 16),
            convolutionCase(32, 14, 256, 256),
            convolutionCase(32, 7, 512, 512),
            convolutionCase(16, 6, 512, 512),
            convolutionCase(4, 7, 512, 512),
            convolutionCase(64, 4, 128, 128),
            convolutionCase(16, 4, 64, 64),
            forwardOnly(convolutionCase(1, 256, 64, 64)),
            forwardOnly(convolutionCase(1, 14, 256, 256)),
            forwardOnly(convolutionCase(1, 14, 512, 512)),
            convolutionCase(16, 24, 3, 64, 9),
            convolutionCase(16, 96, 64, 3, 9),
            convolutionCase(16, 24, 64, 12),
            convolutionCase(16, 96, 64, 3),
            {"batch norm and PReLU", {{16, 64, 24, 24}, {64}, {64}, {64}}, normalised},
            {"PReLU",
             {{16, 64, 96, 96}, {64}},
             [](const Tensors& given) {
                 return nn::applySteps(given[0], {.activation = nn::Activation{.slopes = given[1]}});
             }},
            {"pixel shuffle", {{16, 256, 48, 48}}, [](const Tensors& given) { return nn::shufflePixels(given[0], 2); }},
            {"L1 loss", {{16, 3, 96, 96}}, compared}};
}

/// The medians of a forward and a backward pass, fused and plain, taken in turns. Absent if no kernel takes the case.
std::optional<std::array<double, 2>> secondsFor(const KernelCase& kernel, at::ScalarType type)
{
    constexpr double kSecondsEach = 1;
    constexpr std::size_t kLeastRounds = 5;
    Tensors inputs;
    for (const std::vector<int64_t>& shape : kernel.shapes) {
        const at::Tensor values = at::randn(shape, inputs.empty() ? type : at::kFloat);
        inputs.push_back((shape.size() == 4 ? nn::toChannelsLast(values) : values).requires_grad_());
    }
    engine::BufferPool pool;
    const engine::BufferPool::Scope reusing(pool);
    at::autocast::set_autocast_cache_enabled(false);
    std::array<std::vector<double>, 2> times;
    for (const Stopwatch all; all.seconds() < kSecondsEach || times[0].size() < kLeastRounds;) {
        for (std::size_t side = 0; side < times.size(); ++side) {
            const nn::KernelScope kernels(side == 0 ? nn::bestKernels() : nn::kPlainOperators);
            const Stopwatch clock;
            at::autocast::set_autocast_enabled(at::kCPU, type == at::kBFloat16);
            const at::Tensor output = kernel.operation(inputs);
            at::autocast::set_autocast_enabled(at::kCPU, false);
            if (side == 0 && output.grad_fn()->name().find("KernelFunction") == std::string::npos)
                return std::nullopt;
            if (kernel.hasBackward)
                torch::autograd::grad({output}, inputs, {output.detach()});
            times.at(side).push_back(clock.seconds());
        }
    }
    for (std::vector<double>& side : times)
        std::ranges::sort(side);
    return std::array{times[0][times[0].size() / 2], times[1][times[1].size() / 2]};
}

} // namespace

bool measureKernels(const QString& filter)
{
    engine::useCompute({.threads = at::get_num_threads()});
    bool met = true;
    for (const at::ScalarType type : {at::kBFloat16, at::kFloat}) {
        if (type == at::kBFloat16 && nn::bestKernels() != nn::simd::InstructionSet::Avx512Bf16)
            continue;
        for (const KernelCase& kernel : kernelCases()) {
            const QString name = kernel.name + (type == at::kFloat ? ", float32" : ", bfloat16");
            if (!name.contains(filter))
                continue;
            const auto seconds = secondsFor(kernel, type);
            if (!seconds) {
                std::printf("%-9sleft to LibTorch: %s\n", "", qPrintable(name));
                continue;
            }
            const auto [fused, plain] = *seconds;
            met &= report(fused <= plain, QString("%1 x the plain rate, at %2 ms: %3")
                                              .arg(plain / fused, 5, 'f', 2)
                                              .arg(1000 * fused, 7, 'f', 3)
                                              .arg(name));
        }
    }
    return met;
}

} // namespace stoker::test
