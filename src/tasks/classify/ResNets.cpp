#include "tasks/classify/ResNets.h"

#include "tasks/classify/ClassifySettings.h"

namespace stoker::classify {
namespace {

const std::map<QString, nn::ResNetShape>& resNetShapes()
{
    static const std::map<QString, nn::ResNetShape> shapes{
        {"resnet10", {{1, 1, 1, 1}}},       {"resnet18", {{2, 2, 2, 2}}},         {"resnet34", {{3, 4, 6, 3}}},
        {"resnet50", {{3, 4, 6, 3}, true}}, {"resnet101", {{3, 4, 23, 3}, true}}, {"resnet152", {{3, 8, 36, 3}, true}}};
    return shapes;
}

std::vector<qint64> shapeIn(const formats::StoredTensors& tensors, const QString& key)
{
    const auto found = tensors.find(key);
    return found == tensors.end() ? std::vector<qint64>() : found->second.shape;
}

/// People fine-tune with `fc = Sequential(Dropout(), Linear())`.
void unwrapHead(formats::StoredTensors& tensors)
{
    QStringList keys;
    for (const auto& [key, tensor] : tensors) {
        if (key.startsWith("fc."))
            keys << key;
    }
    if (keys.size() != 2)
        return;
    for (const QString& key : keys) {
        auto entry = tensors.extract(key);
        entry.key() = "fc." + key.section(u'.', -1);
        tensors.insert(std::move(entry));
    }
}

} // namespace

nn::ResNetShape resNetShapeOf(const Settings& settings)
{
    nn::ResNetShape shape = resNetShapes().at(settings[kNetwork]);
    shape.width = settings[kWidth];
    shape.stem = settings[kStem] == "whole"  ? nn::ResNetStem::Whole
                 : settings[kStem] == "half" ? nn::ResNetStem::Half
                                             : nn::ResNetStem::Quarter;
    shape.classes = std::max<qint64>(classesOf(settings).size(), 1);
    return shape;
}

std::optional<engine::RecognisedNetwork> recogniseResNet(const formats::StoredTensors& tensors)
{
    const std::vector<qint64> first = shapeIn(tensors, "conv1.weight");
    const std::vector<qint64> inner = shapeIn(tensors, "layer1.0.conv2.weight");
    if (first.size() != 4 || inner.size() != 4 || !tensors.contains("layer4.0.bn1.running_var"))
        return std::nullopt;
    if (first[1] != 3)
        throw Error(Message("a ResNet for pictures of %1 channels", first[1]));
    if (inner[0] != first[0] || inner[1] != first[0])
        throw Error(Message("a ResNeXt or a Wide ResNet"));

    std::array<int64_t, 4> blocks{};
    for (std::size_t stage = 0; stage < blocks.size(); ++stage) {
        while (tensors.contains(QString("layer%1.%2.conv1.weight").arg(stage + 1).arg(blocks.at(stage))))
            ++blocks.at(stage);
    }
    const auto known = std::ranges::find_if(resNetShapes(), [&](const auto& entry) {
        return entry.second.blocks == blocks
               && entry.second.hasBottlenecks == tensors.contains("layer1.0.conv3.weight");
    });
    if (known == resNetShapes().end())
        throw Error(Message("a ResNet with %1, %2, %3 and %4 blocks", blocks[0], blocks[1], blocks[2], blocks[3]));

    engine::RecognisedNetwork network{kClassifier, {}, tensors};
    network.settings.set(kNetwork, known->first);
    network.settings.set(kWidth, first[0]);
    network.settings.set(kStem, QString(first[2] == 3 ? "whole" : "quarter"));
    unwrapHead(network.tensors);
    if (const std::vector<qint64> head = shapeIn(network.tensors, "fc.weight"); head.size() == 2)
        network.settings.set(kUnnamedClasses, head[0]);
    // torchvision's first files are older than this counter.
    for (const auto& [key, tensor] : tensors) {
        if (key.endsWith(".running_var"))
            network.tensors.try_emplace(
                key.section(u'.', 0, -2) + ".num_batches_tracked",
                formats::StoredTensor{formats::ElementType::Int64, {}, QByteArray(sizeof(qint64), 0)});
    }
    return network;
}

} // namespace stoker::classify
