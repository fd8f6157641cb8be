#pragma once

#include "engine/BadLayer.h"
#include "engine/Feed.h"
#include "engine/Schedule.h"
#include "engine/StepRunner.h"
#include "engine/StepsInFlight.h"
#include "engine/Trials.h"

#include <QJsonObject>

namespace stoker::engine {

/// How far a run has come. Both only grow, also through a rollback.
struct Position {
    qint64 step = 0;
    qint64 sample = 0; ///< The next one to be drawn.
};

/// Trains a model, a step at a time. One thread calls it, but for feed().status(). A process may have only one at work,
/// since steps draw from LibTorch's default generators. In a Team, the leader's takes the others' along: they only
/// step() and adopt() when told to.
class Trainer {
public:
    /// While it lives, the model runs as Predictor's contract says, on its averaged weights if the run keeps some.
    class Inference {
    public:
        explicit Inference(Trainer& trainer);
        ~Inference();
        Inference(const Inference&) = delete;
        Inference& operator=(const Inference&) = delete;

    private:
        Trainer& m_trainer;
        InferenceScope m_scope;
    };

    /// Moves `model` to the device. It must outlive this.
    Trainer(Model& model, std::shared_ptr<const data::Dataset> dataset, const Settings& settings,
            const Compute& compute);

    /// Takes up where a snapshot was made. Call it before start(). Throws Error, naming `source`, if that does not fit.
    void restore(formats::StoredTensors snapshot, const Position& position, const Schedule& schedule,
                 const QString& source);
    /// Starts the loader, waits for the first batch and chooses the runner. It changes no state. step() does it where
    /// needed: at first, and after a change of the batch size.
    void start(const std::stop_token& stop);
    [[nodiscard]] bool isStarted() const { return m_runners.has_value(); }
    /// What the loader did while start() waited for it. That wait counts as part of the next step.
    [[nodiscard]] const LoaderWork& workForFirstBatch() const { return m_workForFirstBatch; }

    /// Launches the next step, and returns the records of those that have ended. Throws Cancelled if a stop is
    /// requested while it waits for data, StorageError if data cannot be read just now, and Error if memory runs out.
    [[nodiscard]] std::vector<StepRecord> step(const std::stop_token& stop);
    /// Waits for the device, and returns the remaining records. Call it before any other work.
    [[nodiscard]] std::vector<StepRecord> drain() { return m_inFlight.drain(); }

    /// Takes the leader's position, schedule and state, on its Order::Adopt.
    void adopt(const QJsonObject& details);

    [[nodiscard]] const Schedule& schedule() const { return m_schedule; }
    /// Hands the present step's score to the schedule, and does what that decides. The state of the best step travels
    /// in every snapshot, so a rollback never depends on another file.
    Steering steer(double score, Better better);

    /// The names of the items that a step since the last steer() was made from.
    [[nodiscard]] QStringList itemsOf(qint64 step);
    /// Repeats that step's forward passes with the present weights, and changes no state.
    [[nodiscard]] std::optional<BadLayer> findBadLayer(qint64 step);
    /// Frees what steps keep on the CPU for the next, so that large work between them does not add to the peak.
    void discardIdleMemory();

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] qint64 samplesPerStep() const;
    /// False once a step has thrown after one of its updates: the state is then between two steps.
    [[nodiscard]] bool isWhole() const { return m_whole; }
    /// Throws Error if the state is not whole or not finite.
    [[nodiscard]] formats::StoredTensors snapshot() const;
    /// Whether a snapshot takes memory that matters beside a step's.
    [[nodiscard]] bool hasLargeState() const;
    [[nodiscard]] Findings takeFindings();
    /// Only those that are not about the data.
    [[nodiscard]] Findings takeStepFindings();
    [[nodiscard]] Feed& feed() { return m_feed; }
    [[nodiscard]] const Feed& feed() const { return m_feed; }

    // Trials on synthetic batches, which change no state. Call them after start() and drain().
    /// Steps a second, measured for about that long. It does not wait for the loader.
    [[nodiscard]] double measureCeiling(double seconds, const Progress& progress);
    /// The same with other threads or kernels, and with what other programs take from them.
    [[nodiscard]] double measureCeilingWith(const Compute& other, double seconds, const Progress& progress);
    /// Samples a second if this process had each batch to itself or, where that does not fit, only its share.
    [[nodiscard]] double measureSoloRate(double seconds, const Progress& progress);
    /// What a step takes beyond the model.
    [[nodiscard]] qint64 measureStepBytes();
    void tryBatchSizes(const std::function<void(const BatchTrial&)>& onTrial, const Progress& progress);

private:
    /// A synthetic batch of another size repeats so many real samples.
    static constexpr qint64 kTrialSamples = 4;

    /// This process's samples of each batch.
    [[nodiscard]] qint64 share() const { return m_compute.seat.sizeOf(m_schedule.batch()); }
    void launch(StepRunner& runner, const Batches& batches);
    void launchInTeam(Team& team, StepRunner& runner, const Batches& batches, const std::stop_token& stop);
    /// For a step that takes as long as most.
    [[nodiscard]] Batches usualBatches();
    [[nodiscard]] Batches trialBatches(qint64 size);
    [[nodiscard]] StepRates trialRates(const Batches& batches, double seconds, const Progress& progress);
    [[nodiscard]] bool isLargeStep() const;
    void release();
    void drawBatches(const std::stop_token& stop);
    [[nodiscard]] ShapeRunners makeRunners();
    [[nodiscard]] StepRunner& runnerFor(const Batches& batches);
    [[nodiscard]] qint64 firstSampleOf(qint64 step) const;
    [[nodiscard]] Batches makeBatches(qint64 firstSample, qint64 size, qint64 distinct);
    [[nodiscard]] qint64 largestBatch();
    /// Runs `work` with the loader held, and leaves the state as it was.
    void asTrial(const std::function<void()>& work);
    /// Runs `work`, and words a lack of memory in it. If the data took some of that, it tries again without.
    void withinMemory(const std::function<void()>& work);

    Model& m_model;
    Settings m_settings;
    Compute m_compute;
    Step m_step;
    Schedule m_schedule;
    formats::StoredTensors m_bestState; ///< Empty unless the schedule rolls back.
    Position m_position;
    bool m_whole = true;
    bool m_isAdopted = false;   ///< The rest of the team has this state.
    bool m_isRunnerCold = true; ///< Its first step sets up kernels and buffers.
    LoaderWork m_workForFirstBatch;
    Findings m_findings;
    qsizetype m_unrepeatableTold = 0;
    Batches m_drawn;  ///< For the next step.
    Batches m_latest; ///< Of the last one.
    std::optional<ShapeRunners> m_runners;
    StepsInFlight m_inFlight;
    Feed m_feed;
};

} // namespace stoker::engine
