#pragma once

#include "core/Message.h"

namespace stoker {

enum class Severity { Note, Warning, Error };

/// One thing that examining data or settings turned up.
struct Finding {
    Severity severity = Severity::Note;
    Message message;
    QString file = {};  ///< The file that it is about, if one.
    QString field = {}; ///< As Error::field().
};

using Findings = std::vector<Finding>;

/// "note", "warning" or "error".
[[nodiscard]] QString toKey(Severity severity);

} // namespace stoker
