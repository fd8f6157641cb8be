#pragma once

#include <QString>

namespace stoker::workspace {

inline constexpr qsizetype kMaxRunNameBytes = 200;

/// Throws UsageError (field: name), saying what is wrong, if `name` cannot name a new run.
void checkRunName(const QString& name);

/// A name that checkRunName() accepts: as much of `stem` as is allowed and fits, then `suffix`.
[[nodiscard]] QString validRunName(const QString& stem, const QString& suffix = {});

} // namespace stoker::workspace
