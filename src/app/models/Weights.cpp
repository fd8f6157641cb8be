#include "app/models/Weights.h"

#include "app/models/ForeignWeights.h"
#include "core/Error.h"
#include "core/Toml.h"
#include "engine/TrainingState.h"
#include "formats/TorchFile.h"
#include "workspace/CheckpointFile.h"

#include <QFileInfo>

namespace stoker::app {

namespace {

constexpr auto kModelPrefix = "model.";
constexpr auto kWeightsVersionKey = "stoker.weights_version";
constexpr auto kWeightsTaskKey = "stoker.task";
constexpr auto kWeightsModelKey = "stoker.model";
constexpr auto kWeightsKindKey = "stoker.weights";
constexpr int kWeightsVersion = 1;

void loadInto(const engine::Network& network, const formats::StoredTensors& stored, const Settings& settings,
              const Settings& madeWith, const QString& path)
{
    const engine::NamedTensors tensors = engine::weightsOf(network);
    if (const Message mismatch = engine::describeMismatch(tensors, stored); !mismatch.isEmpty()) {
        QStringList needed;
        for (const auto& [key, value] : madeWith.values()) {
            if (settings.find(key) != value)
                needed.append(key + u'=' + toText(value));
        }
        const Message advice =
            !needed.isEmpty() ? Message("They were made with %1; set that, or choose other weights.", needed.join(", "))
            : madeWith.values().empty() ? Message("They are of no network that Stoker knows.")
                                        : Message("Choose weights that were made for it.");
        throw Error(Message("The weights in %1 do not fit this network: %2. %3", path, mismatch, advice));
    }
    engine::load(tensors, stored, path);
}

bool isCheckpointFile(const QString& path)
{
    try {
        return QFileInfo::exists(path) && workspace::isCheckpoint(formats::readSafetensorsMetadata(path));
    } catch (const Error&) {
        return false; // Whoever reads it next says what it is.
    }
}

StoredWeights weightsOfCheckpoint(const QString& path, WeightChoice choice)
{
    workspace::Checkpoint checkpoint = workspace::readCheckpoint(path);
    StoredWeights weights{.path = path, .task = checkpoint.header.task, .settings = checkpoint.header.settings};
    weights.averaged = choice == WeightChoice::AsScored && engine::takeAverage(checkpoint.tensors);
    for (const auto& [name, tensor] : engine::below(kModelPrefix, checkpoint.tensors))
        weights.networks[name.section(u'.', 0, 0).toStdString()][name.section(u'.', 1)] = tensor;
    return weights;
}

StoredWeights weightsOfFile(const QString& path, WeightChoice choice)
{
    formats::TensorFile file = formats::readAnyTensorFile(path);
    if (file.metadata[kWeightsVersionKey].toInt() > kWeightsVersion)
        throw Error(Message("%1 was exported by a newer Stoker. Update Stoker to use it.", path));
    if (file.metadata[kWeightsTaskKey].isEmpty())
        return findNetworks(file.tensors, path, choice);
    return {.path = path,
            .task = file.metadata[kWeightsTaskKey],
            .settings = parseToml(file.metadata[kWeightsModelKey].toUtf8(), path).values,
            .networks = {{{}, file.tensors}},
            .averaged = file.metadata[kWeightsKindKey] == "averaged"};
}

} // namespace

Settings StoredWeights::settingsOf(const std::string& network) const
{
    return settings.withPrefix(network.empty() ? kModelPrefix : QString::fromStdString(network) + u'.');
}

bool StoredWeights::isOnlyDiscriminator() const
{
    return networks.size() == 1 && networks.contains(engine::kDiscriminator);
}

StoredWeights readWeights(const workspace::Workspace& workspace, const QString& reference, WeightChoice choice)
{
    const workspace::CheckpointReference found = workspace.findCheckpoint(reference);
    StoredWeights weights =
        isCheckpointFile(found.path) ? weightsOfCheckpoint(found.path, choice) : weightsOfFile(found.path, choice);
    if (weights.averaged && choice == WeightChoice::Raw)
        throw Error(Message("%1 holds only averaged weights. The raw ones are in the run's checkpoint.", found.path));
    for (const Message& warning : found.passedOver)
        weights.findings.push_back({Severity::Warning, warning});
    return weights;
}

qint64 loadProduct(engine::Model& model, const Settings& settings, const StoredWeights& weights)
{
    if (weights.isOnlyDiscriminator()) {
        throw Error(Message(
            "%1 holds a discriminator, which makes no pictures. Name a generator's file; a new run takes this one "
            "beside it (--load-discriminator).",
            weights.path));
    }
    const engine::Network product = model.networks().front();
    const auto found = weights.networks.find(weights.networks.contains({}) ? std::string() : product.name);
    const formats::StoredTensors stored = found == weights.networks.end() ? formats::StoredTensors() : found->second;
    loadInto(product, stored, settings, weights.settingsOf({}), weights.path);
    return std::ssize(stored);
}

void loadNetwork(const engine::Network& network, const Settings& settings, const StoredWeights& weights)
{
    loadInto(network, weights.networks.at(network.name), settings, weights.settingsOf(network.name), weights.path);
}

void writeWeights(const QString& path, engine::Model& model, const QString& task, const Settings& settings,
                  bool averaged)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (!QStringList{"safetensors", "pth", "onnx"}.contains(extension))
        throw UsageError(
            Message("Cannot tell which format %1 should have. End its name in .safetensors, .pth or .onnx.", path));
    if (isCheckpointFile(path))
        throw Error(Message("%1 is a checkpoint, and holds more than its weights. Export to another name.", path));
    const formats::TensorFile file{
        {{"format", "pt"},
         {kWeightsVersionKey, QString::number(kWeightsVersion)},
         {kWeightsTaskKey, task},
         {kWeightsKindKey, averaged ? "averaged" : "raw"},
         {kWeightsModelKey, QString::fromUtf8(toToml(settings.withPrefix(kModelPrefix)))}},
        engine::store(engine::weightsOf(model.networks().front())),
    };
    makeFolder(QFileInfo(path).path());
    if (extension == "safetensors")
        formats::writeSafetensors(path, file, IfExists::Replace);
    else
        writeDurably(path,
                     {extension == "onnx" ? model.toOnnx()
                                          : formats::toTorchFile(averaged ? "params_ema" : "params", file.tensors)},
                     IfExists::Replace);
}

QString describeWeights(const QString& model, bool averaged)
{
    return averaged ? Message("%1, averaged weights", model).text() : model;
}

void markAsAveraged(Preview& preview)
{
    for (PreviewPanel& panel : preview.panels) {
        if (panel.role == PanelRole::Output)
            panel.label = Message("%1 (EMA)", panel.label);
    }
}

} // namespace stoker::app
