#include "tasks/inpaint/Inpainter.h"

#include "data/Images.h"
#include "tasks/inpaint/Critics.h"
#include "tasks/inpaint/Filling.h"
#include "tasks/inpaint/Generator.h"
#include "tasks/inpaint/InpaintSettings.h"
#include "tasks/inpaint/Windows.h"

#include <ATen/ATen.h>

namespace stoker::inpaint {
namespace {

constexpr auto kGenerator = "generator";

class Inpainter : public Filling<engine::Model> {
public:
    Inpainter(const Settings& settings, const at::Generator& generator)
        : Filling({settings, std::bind_front(&Inpainter::fill, this)})
        , m_settings(settings)
        , m_generator(std::make_shared<Generator>(settings, generator))
    {
        const bool compares = settings[kWholeWeight] + settings[kBoxWeight] + settings[kKnownWeight] > 0;
        if (!compares || (settings[kIsCoarse] && settings[kCoarseWeight] == 0)) {
            const QString& key = (compares ? kCoarseWeight : kWholeWeight).spec.key;
            throw UsageError(
                Message("No loss compares the result with its original, which leaves nothing to learn from. Raise %1.",
                        key),
                key);
        }
        if (settings[kAdversarialWeight] > 0 && !settings[kIsCoarse])
            m_critic = buildCritic(settings, generator);
    }

    std::vector<engine::Network> networks() override
    {
        std::vector<engine::Network> all{{kGenerator, m_generator}};
        if (m_critic)
            all.push_back({engine::kDiscriminator, m_critic});
        return all;
    }

    engine::StepPlan plan() override
    {
        std::vector<engine::Update> updates(m_critic ? m_settings[kCriticUpdates] : 0,
                                            {engine::kDiscriminator, std::bind_front(&Inpainter::criticLosses, this)});
        updates.push_back({kGenerator, std::bind_front(&Inpainter::generatorLosses, this)});
        return {.updates = updates, .capturable = true, .divisible = true};
    }

    [[nodiscard]] formats::TensorMetadata exportNotes() const override
    {
        return {{"input", "RGB from -1 to 1; a mask of 1 in the hole"}};
    }

private:
    struct Drafts {
        at::Tensor coarse;
        at::Tensor fine; ///< The coarse one again, if only that is trained.
    };

    [[nodiscard]] Drafts draw(const at::Tensor& pictures, const at::Tensor& holes) const
    {
        const at::Tensor coarse = m_generator->sketch(pictures, holes);
        return {coarse, m_settings[kIsCoarse] ? coarse : m_generator->refine(pictures, holes, coarse)};
    }

    [[nodiscard]] engine::LossTerms criticLosses(const data::Tensors& tensors) const
    {
        const HoledBatch batch = HoledBatch::of(tensors, boxSizeOf(m_settings));
        const auto filled = [&] {
            const at::NoGradGuard noGrad;
            return completed(batch.pictures, batch.holes, draw(batch.pictures, batch.holes).fine);
        };
        return m_critic->ownLosses(batch, filled());
    }

    [[nodiscard]] engine::LossTerms generatorLosses(const data::Tensors& tensors) const
    {
        constexpr double kLeastKnown = 1e-6;
        const cv::Size box = boxSizeOf(m_settings);
        const HoledBatch batch = HoledBatch::of(tensors, box);
        const Drafts drafts = draw(batch.pictures, batch.holes);
        at::Tensor errors = m_settings[kCoarseWeight] * (drafts.coarse - batch.pictures).abs();
        if (!m_settings[kIsCoarse])
            errors = errors + (drafts.fine - batch.pictures).abs();

        engine::LossTerms terms;
        if (const double weight = m_settings[kWholeWeight]; weight > 0)
            terms.push_back({"l1", errors.mean(), weight});
        if (const double weight = m_settings[kBoxWeight]; weight > 0)
            terms.push_back({"l1_box",
                             (batch.inBoxes(errors) * discountOf(box, m_settings[kDiscount], errors.device())).mean(),
                             weight});
        if (const double weight = m_settings[kKnownWeight]; weight > 0) {
            const at::Tensor known = 1 - batch.holes;
            terms.push_back({"l1_known", (errors * known).mean() / known.mean().clamp_min(kLeastKnown), weight});
        }
        if (m_critic)
            terms.push_back({"adversarial",
                             m_critic->generatorLoss(batch, completed(batch.pictures, batch.holes, drafts.fine)),
                             m_settings[kAdversarialWeight]});
        return terms;
    }

    [[nodiscard]] Filled fill(const HoledPicture& picture, const Progress& progress) const
    {
        const at::Device device = m_generator->parameters().front().device();
        const auto toImage = [](const at::Tensor& draft) {
            return data::viewAsImage(
                       draft[0].add(1).mul(127.5).round().permute({1, 2, 0}).to(at::kCPU, at::kByte).contiguous())
                .clone();
        };
        const auto fillWindow = [&](const HoledPicture& window) {
            const Drafts drafts = draw(toSignedRange(data::toTensor(window.image).unsqueeze(0).to(device)),
                                       toHoles(data::toTensor(window.hole).unsqueeze(0).to(device)));
            return Filled{toImage(drafts.fine), toImage(drafts.coarse)};
        };
        return fillInWindows(picture, sampleSizeOf(m_settings), fillWindow, progress);
    }

    Settings m_settings;
    std::shared_ptr<Generator> m_generator;
    std::shared_ptr<Critic> m_critic;
};

} // namespace

std::unique_ptr<engine::Model> buildInpainter(const Settings& settings, const at::Generator& generator)
{
    return std::make_unique<Inpainter>(settings, generator);
}

at::Tensor discountOf(cv::Size box, double factor, at::Device device)
{
    const auto along = [&](int length) {
        const at::Tensor places = at::arange(length, at::device(device).dtype(at::kFloat));
        return (at::minimum(places, length - places) * std::log(factor)).exp();
    };
    return at::maximum(along(box.height).unsqueeze(1), along(box.width));
}

} // namespace stoker::inpaint
