#pragma once

#include "app/Requests.h"
#include "core/Files.h"
#include "core/Finding.h"

namespace stoker::app {

struct ImportedRecipe {
    QString trainer;       ///< Whose file it was.
    NewRunRequest request; ///< Of the written recipe, with the weights that the file starts from.
    Findings findings;     ///< What was changed or dropped, and why.
};

/// Turns another trainer's script or settings file into a recipe file. Nothing in it is run. Throws Error.
[[nodiscard]] ImportedRecipe importRecipe(const QString& file, const QString& recipeFile, IfExists ifExists);

} // namespace stoker::app
