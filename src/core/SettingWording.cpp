#include "core/SettingWording.h"

namespace stoker {

QStringList choiceKeys(const SettingSpec& spec)
{
    QStringList keys;
    for (const SettingChoice& choice : spec.choices)
        keys << choice.key;
    return keys;
}

Message explanationOf(const SettingSpec& spec)
{
    return Message("%1: %2", spec.unit.isEmpty() ? spec.label : Message("%1 (%2)", spec.label, spec.unit), spec.help);
}

} // namespace stoker
