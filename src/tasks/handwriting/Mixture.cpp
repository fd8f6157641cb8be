#include "tasks/handwriting/Mixture.h"

#include <ATen/ATen.h>

#include <numbers>
#include <numeric>

namespace stoker::handwriting {
namespace {

const double kLeastLogSigma = std::log(1e-4);
/// Its tanh is still below 1 in float32.
constexpr double kMostRawCorrelation = 7;

} // namespace

at::Tensor surpriseAt(const at::Tensor& moves, const at::Tensor& mixtures)
{
    // With the points last, every operator works on long rows.
    const int64_t count = mixtures.size(-1) / 6;
    const std::vector<at::Tensor> raw = mixtures.movedim(-1, 0).contiguous().split(count);
    const std::vector<at::Tensor> move = moves.movedim(-1, 0).contiguous().unbind();
    const at::Tensor logSigmaX = raw[1].clamp_min(kLeastLogSigma);
    const at::Tensor logSigmaY = raw[2].clamp_min(kLeastLogSigma);
    const at::Tensor correlation = raw[3].clamp(-kMostRawCorrelation, kMostRawCorrelation);
    const at::Tensor x = (move[0] - raw[4]) * (-logSigmaX).exp();
    const at::Tensor y = (move[1] - raw[5]) * (-logSigmaY).exp();
    // For rho = tanh r, 1 / sqrt(1 - rho²) is cosh r, and rho times that is sinh r.
    const at::Tensor growth = correlation.exp();
    const at::Tensor decay = growth.reciprocal();
    const at::Tensor skewed = (x - y) * growth + (x + y) * decay;
    const at::Tensor logDensities =
        (growth + decay).log() - logSigmaX - logSigmaY - skewed.square() / 8 - y.square() / 2;
    const at::Tensor lift = raw[6].squeeze(0);
    return std::log(4 * std::numbers::pi) - (raw[0].log_softmax(0) + logDensities).logsumexp(0) + at::softplus(lift)
           - lift * move[2];
}

Move drawMove(std::span<const float> mixture, double bias, Random& random)
{
    constexpr double kLeastChance = 0.01;
    const std::size_t count = mixture.size() / 6;
    const float most = std::ranges::max(mixture.first(count));
    std::vector<double> weights;
    for (const float weight : mixture.first(count))
        weights.push_back(std::exp((weight - most) * (1 + bias)));
    const double least = std::min(1.0, kLeastChance * std::reduce(weights.begin(), weights.end()));
    std::ranges::replace_if(
        weights, [least](double weight) { return weight < least; }, 0);
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    const auto chosen = std::min<std::size_t>(
        std::ranges::upper_bound(weights, random.uniform(0, weights.back())) - weights.begin(), count - 1);

    const auto raw = [&](std::size_t part) { return double{mixture[part * count + chosen]}; };
    const auto sigma = [&](std::size_t part) { return std::exp(std::max(raw(part) - bias, kLeastLogSigma)); };
    const double correlation = std::tanh(raw(3));
    const double y = random.normal(0, 1);
    const double x = correlation * y + std::sqrt(1 - correlation * correlation) * random.normal(0, 1);
    const double lift = 1 / (1 + std::exp(-double{mixture.back()}));
    return {static_cast<float>(raw(4) + sigma(1) * x), static_cast<float>(raw(5) + sigma(2) * y),
            lift >= kLeastChance && random.chance(lift) ? 1.F : 0.F};
}

} // namespace stoker::handwriting
