#include "app/training/StartingWeights.h"

#include "engine/EngineSettings.h"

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
        for (const Settings own = recipe.schema.acceptStored(weights.settingsOf(network), weights.path);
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

Settings StartingWeights::decidedIn(const Settings& settings)
{
    const StoredWeights weights{.settings = settings};
    Settings decided = weights.settingsOf({});
    decided.merge(weights.settingsOf(engine::kDiscriminator));
    return decided;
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
    if (m_weights) {
        const qint64 count =
            blaming(fields::kLoadWeights, [&] { return loadProduct(*setup.model, setup.settings, *m_weights); });
        setup.weightsFrom = m_weights->path;
        findings = m_weights->findings;
        findings.push_back(
            {Severity::Note,
             Message("The weights of %1 fit, and are loaded: %2, all %3 tensors. The optimiser, the schedule and the "
                     "step start afresh.",
                     m_weights->path, describeWeights(setup.task->describeModel(setup.settings), m_weights->averaged),
                     count)});
    }
    bool onlyFineTunes = m_weights.has_value();
    for (const engine::Network& network : std::span(networks).subspan(1)) {
        if (network.role == engine::NetworkRole::Learned && !loadCompanion(network, setup, findings))
            onlyFineTunes = false;
    }
    if (onlyFineTunes && proposesRate)
        findings.push_back(proposeRate(setup.settings));
    setup.findings.insert(setup.findings.begin(), findings.begin(), findings.end());
}

bool StartingWeights::loadCompanion(const engine::Network& network, RunSetup& setup, Findings& findings) const
{
    const QString name = QString::fromStdString(network.name);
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
