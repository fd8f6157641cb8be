#include "app/models/Weights.h"

#include "core/Error.h"
#include "core/Toml.h"
#include "engine/TrainingState.h"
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

/// "model.scale = 2, model.width = 32": what `settings` would need to match the weights.
QString settingsToMatch(const Settings& settings, const StoredWeights& weights)
{
    QStringList needed;
    for (const auto& [key, value] : weights.model.values()) {
        if (settings.find(key) != value)
            needed.append(key + u'=' + toText(value));
    }
    return needed.join(", ");
}

/// Other trainers nest a network's keys under one or more of these. Returns what was taken off.
QString unwrap(formats::StoredTensors& tensors)
{
    const auto peel = [&](const std::string& wrapper, bool mayHaveSiblings) {
        formats::StoredTensors inner = engine::below(wrapper, tensors);
        if (inner.empty() || (!mayHaveSiblings && inner.size() < tensors.size()))
            return QString();
        tensors = std::move(inner);
        return QString::fromStdString(wrapper);
    };
    QString removed;
    for (const char* wrapper : {"params_ema.", "params.", "state_dict.", "model_state_dict."})
        removed += peel(wrapper, /*mayHaveSiblings=*/true);
    for (const char* wrapper : {"module.", "netG.", "_orig_mod."})
        removed += peel(wrapper, /*mayHaveSiblings=*/false);
    return removed;
}

void refuseToReplaceCheckpoint(const QString& path)
{
    bool isCheckpoint = false;
    try {
        isCheckpoint = QFileInfo::exists(path) && workspace::isCheckpoint(formats::readSafetensorsMetadata(path));
    } catch (const Error&) {
        return; // Whatever it is, the user named it to be replaced.
    }
    if (isCheckpoint)
        throw Error(Message("%1 is a checkpoint, and holds more than its weights. Export to another name.", path));
}

} // namespace

StoredWeights readWeights(const workspace::Workspace& workspace, const QString& reference, WeightChoice choice)
{
    const workspace::CheckpointReference found = workspace.findCheckpoint(reference);
    StoredWeights weights{.path = found.path};
    for (const Message& warning : found.passedOver)
        weights.findings.push_back({Severity::Warning, warning});

    formats::TensorMetadata metadata = formats::readSafetensorsMetadata(found.path);
    if (workspace::isCheckpoint(metadata)) {
        workspace::Checkpoint checkpoint = workspace::readCheckpoint(found.path);
        weights.task = checkpoint.header.task;
        weights.model = checkpoint.header.settings.withPrefix(kModelPrefix);
        weights.wholeRun = true;
        weights.tensors = std::move(checkpoint.tensors);
        weights.averaged = choice == WeightChoice::AsScored && engine::takeAverage(weights.tensors);
        return weights;
    }
    if (metadata[kWeightsVersionKey].toInt() > kWeightsVersion)
        throw Error(Message("%1 was exported by a newer Stoker. Update Stoker to use it.", found.path));
    weights.averaged = metadata[kWeightsKindKey] == "averaged";
    if (weights.averaged && choice == WeightChoice::Raw)
        throw Error(Message("%1 holds only averaged weights. The raw ones are in the run's checkpoint.", found.path));
    weights.task = metadata[kWeightsTaskKey];
    weights.model = parseToml(metadata[kWeightsModelKey].toUtf8(), found.path).values.withPrefix(kModelPrefix);
    weights.tensors = formats::readSafetensors(found.path).tensors;
    if (const QString wrapper = weights.task.isEmpty() ? unwrap(weights.tensors) : QString(); !wrapper.isEmpty())
        weights.findings.push_back(
            {Severity::Note, Message("Taking the tensors under “%1” in %2.", wrapper, found.path)});
    return weights;
}

void loadWeights(engine::Model& model, const Settings& settings, const StoredWeights& weights)
{
    const std::vector<engine::Network> networks = model.networks();
    for (const engine::Network& network : networks) {
        const bool isProduct = &network == &networks.front();
        const formats::StoredTensors stored =
            weights.wholeRun ? engine::below(engine::weightsPrefix(network), weights.tensors) : weights.tensors;
        if (!isProduct && (!weights.wholeRun || stored.empty()))
            continue;
        const engine::NamedTensors tensors = engine::weightsOf(network);
        if (const Message mismatch = engine::describeMismatch(tensors, stored); !mismatch.isEmpty()) {
            const QString needed = settingsToMatch(settings, weights);
            const Message advice = needed.isEmpty()
                                       ? Message("Choose weights that were made for it.")
                                       : Message("They were made with %1; set that, or choose other weights.", needed);
            throw Error(Message("The weights in %1 do not fit this network: %2. %3", weights.path, mismatch, advice));
        }
        engine::load(tensors, stored, weights.path);
    }
}

void writeWeights(const QString& path, engine::Model& model, const QString& task, const Settings& settings,
                  bool averaged)
{
    if (!path.endsWith(".safetensors", Qt::CaseInsensitive))
        throw UsageError(Message("Cannot tell which format %1 should have. End its name in .safetensors.", path));
    refuseToReplaceCheckpoint(path);
    const formats::TensorFile file{
        {{"format", "pt"},
         {kWeightsVersionKey, QString::number(kWeightsVersion)},
         {kWeightsTaskKey, task},
         {kWeightsKindKey, averaged ? "averaged" : "raw"},
         {kWeightsModelKey, QString::fromUtf8(toToml(settings.withPrefix(kModelPrefix)))}},
        engine::store(engine::weightsOf(model.networks().front())),
    };
    makeFolder(QFileInfo(path).path());
    formats::writeSafetensors(path, file, IfExists::Replace);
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
