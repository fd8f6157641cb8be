#include "app/models/ForeignWeights.h"

#include "app/models/TaskList.h"
#include "engine/TrainingState.h"

#include <QRegularExpression>

namespace stoker::app {
namespace {

const QStringList kUsualWrappers{"params_ema", "params-ema", "params", "model_state_dict",
                                 "state_dict", "module",     "netG",   "_orig_mod"};

bool namesAverage(const QString& wrapper)
{
    static const QRegularExpression average("(^|[^a-z])ema([^a-z]|$)", QRegularExpression::CaseInsensitiveOption);
    return wrapper.contains(average);
}

class NetworkSearch {
public:
    NetworkSearch(const QString& path, WeightChoice choice)
        : m_choice(choice)
        , m_found{.path = path}
    {}

    void search(const formats::StoredTensors& tensors, const QString& wrapper)
    {
        constexpr int kMostTries = 200;
        constexpr int kMostWrappers = 4;
        if (++m_tries > kMostTries || recognises(tensors, wrapper) || wrapper.count(u'.') == kMostWrappers)
            return;
        for (const QString& key : wrappersIn(tensors))
            search(engine::below(key.toStdString() + '.', tensors), wrapper + key + u'.');
    }

    StoredWeights result(formats::StoredTensors tensors) &&
    {
        if (m_found.networks.empty() && !m_unsupported.isEmpty()) {
            throw Error(Message("%1 holds a network that Stoker does not have: %2. Choose weights of a network that "
                                "`stoker recipes` lists.",
                                m_found.path, m_unsupported));
        }
        if (m_found.networks.empty()) {
            for (const QString& key : kUsualWrappers) {
                if (formats::StoredTensors inner = engine::below(key.toStdString() + '.', tensors); !inner.empty())
                    tensors = std::move(inner);
            }
            m_found.networks[{}] = std::move(tensors);
        }
        return std::move(m_found);
    }

private:
    /// The likeliest first. A number is a layer's, and no wrapper.
    [[nodiscard]] QStringList wrappersIn(const formats::StoredTensors& tensors) const
    {
        constexpr qsizetype kMostKeys = 32;
        QStringList keys;
        for (const auto& [name, tensor] : tensors) {
            const QString key = name.left(std::max<qsizetype>(name.indexOf(u'.'), 0));
            if (!key.isEmpty() && !key.front().isDigit() && keys.size() < kMostKeys && !keys.contains(key))
                keys << key;
        }
        std::ranges::stable_sort(keys, {}, [this](const QString& key) {
            return std::pair(namesAverage(key) == (m_choice == WeightChoice::Raw), !kUsualWrappers.contains(key));
        });
        return keys;
    }

    bool recognises(const formats::StoredTensors& tensors, const QString& wrapper)
    {
        try {
            return std::ranges::any_of(allTasks(), [&](const auto& task) {
                std::optional<engine::RecognisedNetwork> network = task->recognise(tensors);
                if (network && !m_found.networks.contains(network->name))
                    keep(*task, std::move(*network), wrapper);
                return network.has_value();
            });
        } catch (const Error& error) {
            if (m_unsupported.isEmpty())
                m_unsupported = error.message();
            return true;
        }
    }

    void keep(const engine::Task& task, engine::RecognisedNetwork network, const QString& wrapper)
    {
        m_found.task = task.description().name;
        m_found.settings.merge(network.settings);
        m_found.networks[network.name] = std::move(network.tensors);
        m_found.averaged = m_found.averaged || (network.name != engine::kDiscriminator && namesAverage(wrapper));
        if (!wrapper.isEmpty())
            m_found.findings.push_back(
                {Severity::Note, Message("Taking the tensors under “%1” in %2.", wrapper, m_found.path)});
    }

    WeightChoice m_choice;
    StoredWeights m_found;
    Message m_unsupported;
    int m_tries = 0;
};

} // namespace

StoredWeights findNetworks(const formats::StoredTensors& tensors, const QString& path, WeightChoice choice)
{
    NetworkSearch search(path, choice);
    search.search(tensors, {});
    return std::move(search).result(tensors);
}

} // namespace stoker::app
