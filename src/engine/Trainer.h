#pragma once

#include "data/Loader.h"
#include "engine/StepRunner.h"
#include "engine/StepsInFlight.h"

namespace stoker::engine {

/// How far a run has come. Both only grow.
struct Position {
    qint64 step = 0;
    qint64 sample = 0; ///< The next one to be drawn.
};

/// Trains a model, a step at a time. One thread calls it, but for loaderStatus(). A process may have only one at work,
/// since steps draw from LibTorch's default generators.
class Trainer {
public:
    /// Moves `model` to the device. It and `dataset` must outlive this. `onFinding` is called from any thread.
    Trainer(Model& model, const data::Dataset& dataset, const Settings& settings, const Compute& compute,
            const data::SampleMaker::FindingListener& onFinding);

    /// Takes up where a snapshot was made. Call it before start(). Throws Error, naming `source`, if that does not fit.
    void restore(const formats::StoredTensors& snapshot, const Position& position, const QString& source);
    /// Starts the loader, waits for the first batch and chooses the runner. It changes no state.
    void start(const std::stop_token& stop);

    /// Launches the next step, and returns the records of those that have ended. Throws Cancelled if a stop is
    /// requested while it waits for data.
    [[nodiscard]] std::vector<StepRecord> step(const std::stop_token& stop);
    /// Waits for the device, and returns the remaining records. Call it before any other work.
    [[nodiscard]] std::vector<StepRecord> drain() { return m_inFlight.drain(); }

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] qint64 samplesPerStep() const;
    /// False once a step has thrown midway: the state is then between two steps, and must not be saved.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    [[nodiscard]] formats::StoredTensors snapshot() const { return store(m_step.state()); }
    [[nodiscard]] LoaderStatus loaderStatus() const { return m_loader->status(); }

private:
    void drawBatches(const std::stop_token& stop);

    Settings m_settings;
    Compute m_compute;
    data::SampleMaker::FindingListener m_onFinding;
    Step m_step;
    Position m_position;
    bool m_whole = true;
    Batches m_drawn; ///< For the next step.
    std::unique_ptr<StepRunner> m_runner;
    StepsInFlight m_inFlight;
    data::SampleMaker m_maker;
    std::unique_ptr<data::Loader> m_loader;
};

} // namespace stoker::engine
