#include "app/tiny/TextTask.h"
#include "core/Error.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <torch/csrc/autograd/autograd.h>

namespace stoker::test {
namespace {

const Setting<qint64> kPointCount{
    {.key = "count", .type = SettingType::Integer, .defaultValue = qint64{8}, .minimum = 1, .maximum = 100}};

class PointGan : public engine::Model {
public:
    explicit PointGan(const at::Generator& generator)
        : m_generator(std::make_shared<Perceptron>(2, 2, generator))
        , m_critic(std::make_shared<Perceptron>(2, 1, generator))
    {}

    std::vector<engine::Network> networks() override
    {
        return {{"generator", m_generator}, {.name = "critic", .module = m_critic, .rateFactor = 2}};
    }

    /// Three critic updates on fresh batches; the generator then reuses the last one's forward pass.
    engine::StepPlan plan() override
    {
        const engine::Update critic{"critic", [this](data::Tensors& batch) { return criticLosses(batch); }};
        const auto fool = [this](data::Tensors& batch) {
            TORCH_CHECK(!ganDeviceFails, "unspecified launch failure");
            return engine::LossTerms{{"adversarial", -m_critic->forward(batch.at("fake")).mean()}};
        };
        return {{critic, critic, critic, {"generator", fool, engine::BatchUse::Shared}}, /*capturable=*/true};
    }

    std::unique_ptr<engine::Tally> beginScoring() override
    {
        return engine::meanTally([this](const data::Tensors& item, const Progress&) {
            return NamedValues{{"distance", (generate(64).mean(0) - item.at("point")).norm().item<double>()}};
        });
    }

    Preview preview(const Settings& inputs, const Progress& /*progress*/) override
    {
        return previewOf(generate(inputs[kPointCount]));
    }

    engine::Predicted predict(const engine::PredictionInput& /*input*/, QIODevice& output,
                              const Progress& /*progress*/) override
    {
        const at::Tensor point = generate(1)[0];
        output.write(QByteArray::number(point[0].item<double>()) + ' ' + QByteArray::number(point[1].item<double>()));
        return {};
    }

private:
    [[nodiscard]] at::Tensor generate(qint64 count) const
    {
        const at::Tensor noise = at::randn({count, 2}, at::make_generator<at::CPUGeneratorImpl>(0));
        return m_generator->forward(noise.to(m_generator->parameters().front().device())).cpu();
    }

    engine::LossTerms criticLosses(data::Tensors& batch) const
    {
        const at::Tensor real = batch.at("point");
        batch["fake"] = m_generator->forward(at::randn_like(real)).to(at::kFloat);
        const at::Tensor fake = batch["fake"].detach();
        const at::Tensor between = at::lerp(real, fake, at::rand({real.size(0), 1}, real.options())).requires_grad_();
        const at::Tensor slope = torch::autograd::grad({m_critic->forward(between).sum()}, {between}, {},
                                                       /*retain_graph=*/true, /*create_graph=*/true)[0];
        return {{"wasserstein", m_critic->forward(fake).mean() - m_critic->forward(real).mean()},
                {"penalty", (slope.norm(2, 1) - 1).square().mean(), 0.1}};
    }

    std::shared_ptr<Perceptron> m_generator;
    std::shared_ptr<Perceptron> m_critic;
};

class PointGanTask : public TextTask {
public:
    [[nodiscard]] engine::TaskDescription description() const override
    {
        return {.name = "points",
                .scores = {{.key = "distance", .label = Message("Distance"), .better = Better::Lower}},
                .previewInputs = Schema::of(kPointCount),
                .predictionInputs = textFiles(),
                .predictionExtension = "txt"};
    }

    [[nodiscard]] data::Tensors parse(const QByteArray& text, const QString& path) const override
    {
        const QList<QByteArray> numbers = text.split(' ');
        if (numbers.size() != 2)
            throw Error(Message("%1 holds no point.", path));
        return {{"point", at::tensor({numbers[0].toFloat(), numbers[1].toFloat()})}};
    }

    [[nodiscard]] Settings storePreviewInputs(const data::Tensors& /*item*/, const Settings& /*settings*/,
                                              const QString& /*folder*/, const QString& /*stem*/) const override
    {
        return description().previewInputs.defaults();
    }

    [[nodiscard]] std::unique_ptr<engine::Model> buildModel(const Settings& /*settings*/,
                                                            const at::Generator& generator) const override
    {
        return std::make_unique<PointGan>(generator);
    }
};

} // namespace

std::unique_ptr<engine::Task> makePointGanTask()
{
    return std::make_unique<PointGanTask>();
}

} // namespace stoker::test
