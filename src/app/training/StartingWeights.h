#pragma once

#include "app/Recipes.h"
#include "app/models/Weights.h"
#include "app/training/RunSetup.h"

namespace stoker::app {

/// The weights that a new run is to start from. Every Error has the field of the file at fault.
class StartingWeights {
public:
    StartingWeights(const workspace::Workspace& workspace, const NewRunRequest& request);

    /// Those that build the networks which they fit, if they are of its task and it leaves them open.
    [[nodiscard]] Settings settingsFor(const Recipe& recipe) const;
    /// Weights of an own network never bring its program along, so `settings` must name one.
    void requireNetworkIn(const Settings& settings) const;
    /// Says what was loaded and what starts afresh. With `proposesRate`, a run that only fine-tunes is offered a lower
    /// one.
    void loadInto(RunSetup& setup, bool proposesRate) const;

    /// Those of a run's settings that its starting weights may have decided.
    [[nodiscard]] static Settings decidedIn(const Settings& settings, const Schema& schema);

private:
    /// Returns whether it was loaded.
    bool loadCompanion(const engine::Network& network, RunSetup& setup, Findings& findings) const;

    std::optional<StoredWeights> m_weights;
    std::optional<StoredWeights> m_discriminator;
};

} // namespace stoker::app
