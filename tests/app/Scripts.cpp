#include "app/Scripts.h"

#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <torch/csrc/jit/api/module.h>

namespace stoker::test {

const QString kUsualLayers =
    "x = torch.batch_norm(x, self.scale, self.shift, self.mean, self.variance, self.training, 0.1, 1e-5, True)\n"
    "x = torch.dropout(x * torch.sigmoid(torch.conv2d(x, self.gate)), 0.1, self.training)";

QString writeScript(const QString& path, qint64 outputs, const QString& result, const QString& layers)
{
    const at::Generator generator = at::make_generator<at::CPUGeneratorImpl>(1);
    torch::jit::Module module("Network");
    module.register_attribute("training", c10::BoolType::get(), true);
    module.register_attribute("calls", c10::IntType::get(), 0);
    module.register_attribute("notes", c10::ListType::ofInts(), c10::List<int64_t>());
    for (const auto& [name, tensor] : {std::pair{"first", 0.2 * at::randn({8, 3, 3, 3}, generator)},
                                       {"gate", 0.2 * at::randn({8, 8, 1, 1}, generator)},
                                       {"last", 0.05 * at::randn({outputs, 8, 1, 1}, generator)},
                                       {"scale", at::ones({8})},
                                       {"shift", at::zeros({8})}})
        module.register_parameter(name, tensor.requires_grad_(), /*is_buffer=*/false);
    module.register_buffer("mean", at::zeros({8}));
    module.register_buffer("variance", at::ones({8}));
    module.register_buffer("level", at::zeros({}));
    const QStringList lines{
        "def forward(self, picture):", "x = torch.conv2d(picture, self.first, None, [1, 1], [1, 1])", layers,
        "x = torch.conv2d(x, self.last)", "return " + result};
    module.define(lines.join(u'\n').replace(u'\n', "\n    ").toStdString() + '\n');
    module.save(path.toStdString());
    return path;
}

} // namespace stoker::test
