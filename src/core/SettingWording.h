#pragma once

#include "core/Settings.h"

namespace stoker {

/// What may be typed for a setting that is a choice; none for any other.
[[nodiscard]] QStringList choiceKeys(const SettingSpec& spec);

/// Its label, its unit and its help, in one sentence.
[[nodiscard]] Message explanationOf(const SettingSpec& spec);

} // namespace stoker
