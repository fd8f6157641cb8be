#include "tasks/fluids/ErrorTally.h"

#include "tasks/fluids/CellGrid.h"
#include "tasks/fluids/RecordingSet.h"

#include <ATen/ATen.h>

#include <numeric>

namespace stoker::fluids {
namespace {

constexpr double kMillimetres = 1000;

/// From each true particle to the nearest predicted one. Only those with none within `reach` are compared with all.
double meanDistanceToNearest(const Points& truth, const Points& predicted, float reach,
                             const std::function<void()>& mayStop)
{
    if (!std::ranges::all_of(predicted, &Point::isFinite))
        return std::nan("");
    const CellGrid grid(predicted, {}, reach);
    double sum = 0;
    for (const Point place : truth) {
        float least = INFINITY;
        grid.forEachNear(place, 0, [&](int32_t, Point offset) { least = std::min(least, offset.dot(offset)); });
        if (std::isinf(least)) {
            mayStop();
            for (const Point other : predicted)
                least = std::min(least, (other - place).dot(other - place));
        }
        sum += std::sqrt(least);
    }
    return sum / static_cast<double>(truth.size());
}

using Errors = std::map<QString, std::vector<double>>;

NamedValues summarise(const Errors& errors)
{
    NamedValues scores{{kNonFiniteScore, 0}};
    for (const auto& [key, values] : errors) {
        const auto failures = std::ranges::count_if(values, [](double value) { return !std::isfinite(value); });
        scores[kNonFiniteScore] += static_cast<double>(failures);
        scores[key] = failures > 0 ? std::nan("")
                                   : kMillimetres * std::accumulate(values.begin(), values.end(), 0.0)
                                         / static_cast<double>(values.size());
    }
    return scores;
}

class ErrorTally : public engine::Tally {
public:
    explicit ErrorTally(Stepper stepper)
        : m_stepper(std::move(stepper))
    {}

    std::vector<NamedValues> add(const std::vector<engine::NamedItem>& items, const Progress& progress) override
    {
        std::vector<NamedValues> each;
        for (const engine::NamedItem& item : items) {
            const Errors errors = errorsOf(item.tensors, progress);
            each.push_back(summarise(errors));
            for (const auto& [key, values] : errors)
                std::ranges::copy(values, std::back_inserter(m_errors[key]));
        }
        return each;
    }

    [[nodiscard]] NamedValues scores() const override { return summarise(m_errors); }

private:
    [[nodiscard]] Errors errorsOf(const data::Tensors& item, const Progress& progress) const
    {
        const auto truthAt = [&](int64_t frame) {
            return fluidOfRows(item.at(kMotionKey).select(1, frame).to(m_stepper.device));
        };
        const Obstacles walls = obstaclesOfRows(item.at(kWallsKey).to(m_stepper.device));
        const std::span starts = data::elementsOf<const int64_t>(item.at(kStartsKey));
        const std::span compared = item.contains(kComparedKey) ? data::elementsOf<const int64_t>(item.at(kComparedKey))
                                                               : std::span<const int64_t>();
        const qint64 steps = 2 * std::ssize(starts) + (compared.empty() ? 0 : compared.back());
        qint64 done = 0;
        const auto advance = [&](Fluid& fluid) {
            progress.report(done++, steps);
            try {
                fluid = m_stepper.step(fluid, walls);
            } catch (const Crowding&) {
                if (!fluid.neighbours.defined())
                    throw; // The data is at fault, and not a prediction.
                fluid.places = fluid.places * NAN;
            }
        };

        Errors errors;
        for (int64_t frame : starts) {
            Fluid fluid = truthAt(frame);
            for (const char* key : {kOneStepScore, kTwoStepScore}) {
                advance(fluid);
                errors[key].push_back((fluid.places - truthAt(++frame).places).norm(2, 1).mean().item<double>());
            }
        }
        Fluid fluid = truthAt(0);
        for (int64_t frame = 0; const int64_t next : compared) {
            for (; frame < next; ++frame)
                advance(fluid);
            errors[kSequenceScore].push_back(meanDistanceToNearest(
                pointsOf(truthAt(frame).places), pointsOf(fluid.places), m_stepper.physics.reach(), [&] {
                    if (progress.stop.stop_requested())
                        throw Cancelled();
                }));
        }
        return errors;
    }

    Stepper m_stepper;
    Errors m_errors;
};

} // namespace

std::unique_ptr<engine::Tally> tallyErrors(Stepper stepper)
{
    return std::make_unique<ErrorTally>(std::move(stepper));
}

} // namespace stoker::fluids
