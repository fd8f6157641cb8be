#include "app/training/StartingWeights.h"

#include "engine/EngineSettings.h"
#include "engine/OptimizerSettings.h"
#include "engine/OwnNetwork.h"

namespace stoker::app {
namespace {

template <typename Work>
auto blaming(const char* field, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw Error(error.message(), field);
    }
}

Finding proposeRate(const Settings& settings)
{
    constexpr double kUsualForFineTuning = 1e-4;
    const QString& key = engine::kLearningRate.spec.key;
    const QString rate = toText(std::min(settings[engine::kLearningRate] / 2, kUsualForFineTuning));
    return {.message = Message("Fine-tuning usually wants a lower rate than the recipe's: try %1=%2.", key, rate),
            .field = key,
            .fixes = {{Message("Use a rate of %1", rate), {{key, rate}}}}};
}

} // namespace

StartingWeights::StartingWeights(const workspace::Workspace& workspace, const NewRunRequest& request)
{
    if (!request.loadWeights.isEmpty())
        m_weights = blaming(fields::kLoadWeights, [&] { return readWeights(workspace, request.loadWeights); });
    if (request.loadDiscriminator.isEmpty())
        return;
    m_discriminator =
        blaming(fields::kLoadDiscriminator, [&] { return readWeights(workspace, request.loadDiscriminator); });
    if (!m_discriminator->networks.contains(engine::kDiscriminator)) {
        throw Error(
            Message("%1 holds no discriminator that Stoker has. Name a U-Net discriminator's file, or a GAN run.",
                    m_discriminator->path),
            fields::kLoadDiscriminator);
    }
}

Settings StartingWeights::settingsFor(const Recipe& recipe) const
{
    Settings settings;
    const auto take = [&](const StoredWeights& weights, const std::string& network) {
        if (weights.task != recipe.task)
            return;
        for (const Settings own =
                 decidedIn(recipe.schema.acceptStored(weights.settingsOf(network), weights.path), recipe.schema);
             const auto& [key, value] : own.values()) {
            if (!recipe.stated.contains(key))
                settings.set(key, value);
        }
    };
    if (m_weights)
        blaming(fields::kLoadWeights, [&] { take(*m_weights, {}); });
    if (m_discriminator)
        blaming(fields::kLoadDiscriminator, [&] { take(*m_discriminator, engine::kDiscriminator); });
    else if (m_weights && m_weights->networks.contains(engine::kDiscriminator))
        blaming(fields::kLoadWeights, [&] { take(*m_weights, engine::kDiscriminator); });
    return settings;
}

Settings StartingWeights::decidedIn(const Settings& settings, const Schema& schema)
{
    const StoredWeights weights{.settings = settings};
    Settings decided;
    for (const Settings& part : {weights.settingsOf({}), weights.settingsOf(engine::kDiscriminator)}) {
        for (const auto& [key, value] : part.values()) {
            const SettingSpec* spec = schema.find(key);
            if (spec && spec->level != SettingLevel::Hidden && key != engine::kModelFile.spec.key)
                decided.set(key, value);
        }
    }
    return decided;
}

void StartingWeights::requireNetworkIn(const Settings& settings) const
{
    if (!m_weights || !m_weights->areOfOwnNetwork() || !settings[engine::kModelFile].isEmpty())
        return;
    const QString& key = engine::kModelFile.spec.key;
    const Message refusal("The weights in %1 are of an own network, and loading weights runs no program. Name its "
                          "TorchScript file in %2 as well.",
                          m_weights->path, key);
    if (!m_weights->run)
        throw Error(refusal, key);
    const QString copy = m_weights->run->programPath();
    throw FixableError(Message("%1 That run's copy is %2.", refusal, copy), key,
                       {Message("Trust and use that run's network"), {{key, copy}}});
}

void StartingWeights::loadInto(RunSetup& setup, bool proposesRate) const
{
    const std::vector<engine::Network> networks = setup.model->networks();
    if (m_discriminator && std::ranges::count(networks, engine::kDiscriminator, &engine::Network::name) == 0) {
        throw UsageError(Message("This run has no discriminator for %1. Choose a GAN recipe, or leave the file out.",
                                 m_discriminator->path),
                         fields::kLoadDiscriminator);
    }
    Findings findings;
    bool onlyFineTunes = false;
    if (m_weights) {
        StoredWeights adapted = *m_weights;
        formats::StoredTensors& tensors = adapted.networks[adapted.nameOfProduct(*setup.model)];
        const QString task = setup.task->description().name;
        if (!adapted.task.isEmpty() && adapted.task != task && setup.settings[engine::kModelFile].isEmpty())
            throw Error(Message("The weights in %1 do not fit this network: they are for the task “%2”, and this run "
                                "is for “%3”. Choose other weights, or another recipe.",
                                adapted.path, adapted.task, task),
                        fields::kLoadWeights);
        const std::size_t given = tensors.size();
        const Findings changes = adapted.task == task ? setup.model->adapt(tensors, adapted.settings) : Findings();
        onlyFineTunes = 4 * given >= 3 * tensors.size(); // A backbone alone leaves much to be learnt from scratch.
        blaming(fields::kLoadWeights, [&] { loadProduct(*setup.model, setup.settings, adapted); });
        setup.weightsFrom = m_weights->path;
        findings = m_weights->findings;
        const Message model = describeWeights(setup.task->describeModel(setup.settings), m_weights->averaged);
        const Message loaded = changes.empty() ? Message("%1, all %2 tensors", model, tensors.size()) : model;
        findings.push_back(
            {Severity::Note,
             Message(
                 "The weights of %1 fit, and are loaded: %2. The optimiser, the schedule and the step start afresh.",
                 m_weights->path, loaded)});
        append(findings, changes);
    }
    for (const engine::Network& network : std::span(networks).subspan(1)) {
        if (network.role == engine::NetworkRole::Learned && !loadCompanion(network, setup, findings))
            onlyFineTunes = false;
    }
    // The proposal suits neither SGD nor a new head on a frozen backbone.
    const bool learnsAsUsual =
        engine::optimizerOptions(setup.settings).kind != nn::OptimizerKind::Sgd
        && std::ranges::all_of(networks.front().module->parameters(), &at::Tensor::requires_grad);
    if (onlyFineTunes && learnsAsUsual && proposesRate)
        findings.push_back(proposeRate(setup.settings));
    setup.findings.insert(setup.findings.begin(), findings.begin(), findings.end());
}

bool StartingWeights::loadCompanion(const engine::Network& network, RunSetup& setup, Findings& findings) const
{
    const Message name = network.name == engine::kDiscriminator
                             ? Message("discriminator")
                             : Message::verbatim(QString::fromStdString(network.name));
    if (m_discriminator && network.name == engine::kDiscriminator) {
        blaming(fields::kLoadDiscriminator, [&] { loadNetwork(network, setup.settings, *m_discriminator); });
        findings.push_back({Severity::Note, Message("The %1 of %2 is loaded.", name, m_discriminator->path)});
        return true;
    }
    if (!m_weights)
        return false;
    if (!m_weights->networks.contains(network.name)) {
        findings.push_back({Severity::Note, Message("The %1 starts afresh, since that file has none.", name)});
        return false;
    }
    try {
        loadNetwork(network, setup.settings, *m_weights);
        findings.push_back({Severity::Note, Message("The %1 of %2 is loaded.", name, m_weights->path)});
        return true;
    } catch (const Error& error) {
        findings.push_back({Severity::Warning, Message("The %1 starts afresh. %2", name, error.message())});
        return false;
    }
}

} // namespace stoker::app
