#include "data/Pairing.h"

#include <QRegularExpression>

#include <map>
#include <optional>

namespace stoker::data {

namespace {

using NameKey = QString (*)(const QString&);

QString wholeName(const QString& name)
{
    return name;
}

QString stemOf(const QString& name)
{
    static const QRegularExpression extension(R"(\.[^./]*$)");
    return name.normalized(QString::NormalizationForm_C).toLower().remove(extension);
}

QString withoutEnding(const QString& name)
{
    static const QRegularExpression ending(R"(([_ -]?x\d|[_ -](\dx|lr|hr|lq|hq|gt|bicubic))+$)");
    return stemOf(name).remove(ending);
}

/// The unpaired files by key; a key that several share maps to nothing.
std::map<QString, std::optional<std::size_t>> byKey(const std::vector<DataFile>& files, const std::vector<bool>& paired,
                                                    NameKey key)
{
    std::map<QString, std::optional<std::size_t>> indices;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (paired[index])
            continue;
        if (const auto [place, isNew] = indices.emplace(key(files[index].name), index); !isNew)
            place->second.reset();
    }
    return indices;
}

} // namespace

Pairing pairByName(const std::vector<DataFile>& targets, const std::vector<DataFile>& inputs)
{
    std::vector<bool> targetPaired(targets.size(), false);
    std::vector<bool> inputPaired(inputs.size(), false);
    std::vector<std::size_t> inputOf(targets.size());
    for (const NameKey key : {wholeName, stemOf, withoutEnding}) {
        auto freeInputs = byKey(inputs, inputPaired, key);
        for (const auto& [name, target] : byKey(targets, targetPaired, key)) {
            if (const std::optional<std::size_t> input = freeInputs[name]; target && input) {
                targetPaired[*target] = true;
                inputPaired[*input] = true;
                inputOf[*target] = *input;
            }
        }
    }

    Pairing pairing;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (targetPaired[index])
            pairing.pairs.push_back({targets[index], inputs[inputOf[index]]});
        else
            pairing.loneTargets.push_back(targets[index]);
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (!inputPaired[index])
            pairing.loneInputs.push_back(inputs[index]);
    }
    return pairing;
}

} // namespace stoker::data
