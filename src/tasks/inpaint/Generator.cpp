#include "tasks/inpaint/Generator.h"

#include "core/Error.h"
#include "data/Images.h"
#include "nn/Wiring.h"
#include "tasks/inpaint/Attention.h"
#include "tasks/inpaint/InpaintSettings.h"

#include <ATen/ATen.h>

namespace stoker::inpaint {
namespace {

enum class Activation : quint8 { Elu, Relu };

/// A gate starts half shut. With the usual gain, next to nothing of the picture would reach the seventeenth layer.
constexpr double kGatedGain = 2;

/// A gated one passes on half of its outputs, each times the sigmoid of one of the others.
class ActivatedConv : public nn::Conv2d {
public:
    ActivatedConv(const nn::ConvShape& shape, Activation activation, bool isGated, const at::Generator& generator)
        : Conv2d(shape, {nn::Initialisation::Fan::In, isGated ? kGatedGain : 1}, generator)
        , m_activation(activation)
        , m_isGated(isGated)
    {}

    at::Tensor forward(const at::Tensor& input) override
    {
        std::vector<at::Tensor> halves = Conv2d::forward(input).chunk(m_isGated ? 2 : 1, 1);
        // On runs of a few channels, a CPU takes each exponential by itself.
        for (at::Tensor& half : halves)
            half = half.is_cpu() ? half.contiguous(at::MemoryFormat::ChannelsLast) : half;
        const at::Tensor features = m_activation == Activation::Elu ? at::elu(halves[0]) : at::relu(halves[0]);
        return m_isGated ? features * halves[1].sigmoid() : features;
    }

private:
    Activation m_activation;
    bool m_isGated;
};

/// Lays layers in series, and keys them by a name and a running number.
class Stack {
public:
    struct Style {
        bool isGated = false;
        int64_t width = 0;
        int64_t mostDilation = 0;
        at::Generator generator;
    };

    Stack(torch::nn::Module& owner, Style style, std::string name, int firstNumber, int64_t inputs)
        : m_owner(owner)
        , m_style(std::move(style))
        , m_name(std::move(name))
        , m_number(firstNumber)
        , m_channels(inputs)
    {}

    /// Down to a quarter of the size. The widths are multiples of the network's.
    Stack& encode(int64_t firstHalving, int64_t secondHalving, Activation last = Activation::Elu)
    {
        add({.outputs = m_style.width, .kernel = 5});
        add({.outputs = firstHalving * m_style.width, .stride = 2});
        add({.outputs = 2 * m_style.width});
        add({.outputs = secondHalving * m_style.width, .stride = 2});
        add({.outputs = 4 * m_style.width});
        add({.outputs = 4 * m_style.width}, last);
        return *this;
    }

    Stack& dilate()
    {
        for (const int64_t dilation : {2, 4, 8, 16})
            add({.outputs = 4 * m_style.width, .dilation = std::min(dilation, m_style.mostDilation)});
        return *this;
    }

    Stack& mix()
    {
        add({.outputs = 4 * m_style.width});
        add({.outputs = 4 * m_style.width});
        return *this;
    }

    Stack& decode()
    {
        for (const auto& [first, second] :
             {std::pair{2 * m_style.width, 2 * m_style.width}, {m_style.width, m_style.width / 2}}) {
            m_layers.push_back(nn::enlargeNearest(2));
            add({.outputs = first});
            add({.outputs = second});
        }
        keep(std::make_shared<nn::Conv2d>(nn::ConvShape{m_channels, 3}, nn::Initialisation::xavier(),
                                          m_style.generator));
        return *this;
    }

    [[nodiscard]] nn::LayerPointer layers() const { return nn::chain(m_layers); }

private:
    void add(nn::ConvShape shape, Activation activation = Activation::Elu)
    {
        shape.inputs = std::exchange(m_channels, m_style.isGated ? shape.outputs / 2 : shape.outputs);
        keep(std::make_shared<ActivatedConv>(shape, activation, m_style.isGated, m_style.generator));
    }

    void keep(const nn::LayerPointer& layer)
    {
        m_layers.push_back(m_owner.register_module(m_name + std::to_string(m_number++), layer));
    }

    torch::nn::Module& m_owner;
    Style m_style;
    std::string m_name;
    int m_number;
    int64_t m_channels;
    std::vector<nn::LayerPointer> m_layers;
};

/// The plane of ones shows the network where its zero padding begins.
at::Tensor withHoles(const at::Tensor& pictures, const at::Tensor& holes)
{
    return at::cat({pictures, at::ones_like(holes), holes}, 1).contiguous(at::MemoryFormat::ChannelsLast);
}

} // namespace

Generator::Generator(const Settings& settings, const at::Generator& generator)
    : m_isGated(settings[kNetwork] == "deepfill-v2")
{
    if (const QString& key = kWidth.spec.key; settings[kWidth] % 4 != 0)
        throw UsageError(Message("The network needs %1 to be a multiple of 4.", key), key);
    // On samples smaller than the papers', a wider dilation would see only padding, and its weights would stay random.
    constexpr int kSidesInDilations = 16;
    const cv::Size size = sampleSizeOf(settings);
    const Stack::Style style{m_isGated, settings[kWidth], std::min(size.width, size.height) / kSidesInDilations,
                             generator};
    const int64_t refined = m_isGated ? 3 : 5;
    const int64_t deepest = (m_isGated ? 2 : 4) * style.width;
    m_coarse = Stack(*this, style, "conv", 1, 5).encode(2, 4).dilate().mix().decode().layers();
    m_dilated = Stack(*this, style, "xconv", 1, refined).encode(1, 2).dilate().layers();
    m_beforeAttention = Stack(*this, style, "pmconv", 1, refined).encode(1, 4, Activation::Relu).layers();
    m_afterAttention = Stack(*this, style, "pmconv", 9, deepest).mix().layers();
    m_decoder = Stack(*this, style, "allconv", 11, 2 * deepest).mix().decode().layers();
}

at::Tensor Generator::sketch(const at::Tensor& pictures, const at::Tensor& holes)
{
    return bounded(m_coarse->forward(withHoles(pictures * (1 - holes), holes)));
}

at::Tensor Generator::refine(const at::Tensor& pictures, const at::Tensor& holes, const at::Tensor& coarse)
{
    const at::Tensor draft = completed(pictures, holes, coarse);
    const at::Tensor input = m_isGated ? draft : withHoles(draft, holes);
    const at::Tensor borrowed = contextualAttention(m_beforeAttention->forward(input), thinned(holes, 4));
    return bounded(m_decoder->forward(at::cat({m_dilated->forward(input), m_afterAttention->forward(borrowed)}, 1)));
}

at::Tensor Generator::bounded(const at::Tensor& output) const
{
    return m_isGated ? output.to(at::kFloat).tanh() : output.to(at::kFloat).clamp(-1, 1);
}

at::Tensor completed(const at::Tensor& pictures, const at::Tensor& holes, const at::Tensor& filling)
{
    return (filling * holes + pictures * (1 - holes)).contiguous(at::MemoryFormat::ChannelsLast);
}

at::Tensor toSignedRange(const at::Tensor& pictures)
{
    return data::toUnitRange(pictures).mul_(2).sub_(1);
}

at::Tensor toHoles(const at::Tensor& masks)
{
    return data::toUnitRange(masks);
}

} // namespace stoker::inpaint
