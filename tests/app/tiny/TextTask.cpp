#include "app/tiny/TextTask.h"

#include "engine/EngineSettings.h"

#include <ATen/ATen.h>

namespace stoker::test {
namespace {

class TextSet : public data::Dataset {
public:
    TextSet(const TextTask& task, const Settings& settings, const Setting<QStringList>& place)
        : m_task(task)
        , m_files(data::listFiles(settings[place], textFiles(), place.spec.key, {}))
    {}

    [[nodiscard]] qint64 size() const override { return std::ssize(m_files); }
    [[nodiscard]] QString name(qint64 item) const override { return m_files[item].name; }
    [[nodiscard]] QStringList files(qint64 item) const override { return {m_files[item].path()}; }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const override
    {
        return m_task.parse(contents[0], m_files[item].path());
    }

    /// Pads with zeros to the longest sample, so the shape of a batch varies.
    [[nodiscard]] data::Tensors collate(const std::vector<data::Tensors>& samples) const override
    {
        data::Tensors batch;
        for (const auto& entry : samples.front()) {
            std::vector<at::Tensor> parts;
            for (const data::Tensors& sample : samples)
                parts.push_back(sample.at(entry.first));
            batch[entry.first] = at::pad_sequence(parts, /*batch_first=*/true);
        }
        return batch;
    }

private:
    const TextTask& m_task;
    std::vector<data::DataFile> m_files;
};

} // namespace

engine::TaskData TextTask::openData(const Settings& settings, const Progress& /*progress*/) const
{
    return {std::make_unique<TextSet>(*this, settings, engine::kTrainingData),
            std::make_unique<TextSet>(*this, settings, engine::kValidationData)};
}

engine::OpenedSet TextTask::openTestSet(const Settings& settings, const Progress& /*progress*/) const
{
    return {std::make_unique<TextSet>(*this, settings, engine::kTrainingData)};
}

Preview TextTask::showSample(const data::Tensors& sample, const Settings& /*settings*/) const
{
    return previewOf(sample.begin()->second.unsqueeze(0));
}

data::FileKind textFiles()
{
    return {[](const QString& name) { return name.endsWith(".txt"); }, Message("text files")};
}

Preview previewOf(const at::Tensor& matrix)
{
    const at::Tensor grey = matrix.cpu().sigmoid().mul(255).to(at::kByte).unsqueeze(2).repeat({1, 1, 3}).contiguous();
    const Picture picture{static_cast<int>(grey.size(1)), static_cast<int>(grey.size(0)),
                          QByteArray(static_cast<const char*>(grey.const_data_ptr()), grey.numel())};
    return {{}, {{PanelRole::Output, Message("Model"), picture}}};
}

Perceptron::Perceptron(int64_t inputs, int64_t outputs, const at::Generator& generator)
    : m_first(register_parameter("first", at::randn({16, inputs}, generator) * 0.3))
    , m_shift(register_parameter("shift", at::randn({16}, generator) * 0.3))
    , m_second(register_parameter("second", at::randn({outputs, 16}, generator) * 0.1))
{}

at::Tensor Perceptron::forward(const at::Tensor& input) const
{
    return at::linear(at::linear(input, m_first, m_shift).tanh(), m_second);
}

} // namespace stoker::test
