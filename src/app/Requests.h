#pragma once

#include "core/Settings.h"

namespace stoker::app {

/// A new run, from scratch or from someone's weights.
struct NewRunRequest {
    QString recipe;
    QString name = {}; ///< If empty, one is made from the recipe's.
    Assignments changes = {};
    QString loadWeights = {};       ///< RUN, RUN@STEP, RUN@best, a run's folder, a checkpoint or a weights file.
    QString loadDiscriminator = {}; ///< Likewise. It replaces any that comes with the weights.
    bool resumeIfExists = false;
    QByteArray recipeContent = {}; ///< If not empty, it stands for what the recipe's file holds now.
    bool isJob = false;            ///< The queue starts it, and has kept its name and its device.
};

/// The same run again: in place from its newest intact checkpoint, or as a branch from an older one.
struct ResumeRequest {
    QString checkpoint; ///< RUN, RUN@STEP, RUN@best, a run's folder or a checkpoint file.
    QString name = {};  ///< Of the branch. Giving one makes a branch of the newest checkpoint too.
    Assignments changes = {};
    bool mayRunProgram = true; ///< That of an own network.
    bool isJob = false;        ///< As above.
};

using TrainingRequest = std::variant<NewRunRequest, ResumeRequest>;

/// `earlier` without what `later` sets anew, a length in any unit included, and then `later`.
[[nodiscard]] Assignments overruled(Assignments earlier, const Assignments& later);

/// `stoker` with these arguments, quoted for a POSIX shell, and with the workspace unless it is the default one.
[[nodiscard]] QString toCommandLine(const QStringList& arguments, const QString& workspacePath);
/// The shell command that starts the same run.
[[nodiscard]] QString toCommandLine(const NewRunRequest& request, const QString& workspacePath);

} // namespace stoker::app
