#pragma once

#include "app/Requests.h"
#include "core/Finding.h"
#include "core/Preview.h"
#include "core/Progress.h"

namespace stoker::app {

enum class Depth {
    Quick,   ///< As before a run: the files' headers, and in a large set only some of them.
    Thorough ///< Every file is decoded.
};

/// What a run would meet. A finding of severity Error means that it would not start.
struct Examination {
    Findings findings = {}; ///< The errors first.
    qint64 usable = 0;      ///< Training samples.
    qint64 skipped = 0;
    qint64 validation = 0;
    std::vector<Preview> samples = {}; ///< The first few, as the model will get them.

    [[nodiscard]] bool hasErrors() const { return !findings.empty() && findings.front().severity == Severity::Error; }
};

// These change nothing, are slow, and throw only Cancelled.

/// Looks at the name, settings, weights and data.
[[nodiscard]] Examination examine(const QString& workspacePath, const NewRunRequest& request, Depth depth,
                                  const Progress& progress);
/// The settings that the request's starting weights call for. None if they cannot be read, which examine() explains.
[[nodiscard]] Assignments settingsForWeights(const QString& workspacePath, const NewRunRequest& request);
/// Looks at the data of a run that exists, as it is now.
[[nodiscard]] Examination examineRun(const QString& workspacePath, const QString& run, Depth depth,
                                     const Progress& progress);

} // namespace stoker::app
