#pragma once

#include "core/Table.h"

#include <QJsonObject>

namespace stoker::cli {

/// Its title, and its aligned rows. A matrix too wide for a terminal gives way to a line that says so.
[[nodiscard]] QStringList toLines(const Table& table);
/// The tables by their keys, each with `columns`, and `rows` of a `name` and `values`.
[[nodiscard]] QJsonObject toObject(const std::vector<Table>& tables);

} // namespace stoker::cli
