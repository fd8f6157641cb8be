#pragma once

#include "core/Finding.h"
#include "core/Preview.h"
#include "core/Progress.h"
#include "core/Scores.h"
#include "data/Dataset.h"
#include "data/FileList.h"
#include "engine/Tally.h"
#include "formats/TensorFile.h"
#include "nn/WarningCatcher.h"

#include <QIODevice>

#include <torch/nn/module.h>

namespace stoker::engine {

struct PredictionInput {
    data::DataFile file;
    Settings context = {}; ///< From Task::completeInputs(): values for TaskDescription::previewInputs.
    /// For a result of many files. They get a folder of their own, together with the output file.
    std::function<void(const QString& fileName, const QByteArray& content)> keepPart = {};
};

struct Predicted {
    Settings gist = {};      ///< What of the result fits a row of a table.
    QByteArray records = {}; ///< Lines for TaskDescription::recordsFile.
    Findings findings = {};
};

/// What can be asked of a model, or of a baseline, outside training. The engine calls it in evaluation mode, in
/// float32 and without gradients. It must change no state, and use LibTorch's default generators only under an
/// nn::GeneratorLease.
class Predictor {
public:
    virtual ~Predictor() = default;

    [[nodiscard]] virtual std::unique_ptr<Tally> beginScoring() = 0;
    /// `inputs` holds values for TaskDescription::previewInputs.
    [[nodiscard]] virtual Preview preview(const Settings& inputs, const Progress& progress) = 0;
    /// Its panels alone, for which training waits. They may be of less than preview() shows.
    [[nodiscard]] virtual Preview glimpse(const Settings& inputs) { return preview(inputs, {}); }
    /// Writes the content of the output file for one input file.
    virtual Predicted predict(const PredictionInput& input, QIODevice& output, const Progress& progress) = 0;
};

enum class NetworkRole {
    Learned,
    Fixed ///< A helper that never changes, such as the VGG of a perceptual loss. Checkpoints leave it out.
};

/// Parameters and buffers under one name. Those that updates train have an optimiser of their own.
struct Network {
    std::string name;
    std::shared_ptr<torch::nn::Module> module;
    NetworkRole role = NetworkRole::Learned;
    double rateFactor = 1; ///< Its learning rate, as a multiple of the run's.
};

/// The name of the network that a file beside the starting weights is for.
inline constexpr auto kDiscriminator = "discriminator";

struct LossTerm {
    QString name;
    at::Tensor value;  ///< A scalar.
    double weight = 1; ///< 0 for a figure that is only plotted.
};

using LossTerms = std::vector<LossTerm>;

enum class BatchUse {
    Fresh, ///< The update draws the next batch.
    /// It gets the tensors of the update before it, with whatever that one added. No gradient may flow from them into a
    /// network that has been updated since they were made: a GAN reuses its fakes, but runs the critic again.
    Shared
};

/// One forward pass, backward pass and optimiser step. The engine does all but the first.
struct Update {
    std::string network; ///< The one whose parameters it trains.
    /// Gets the batch on the device, and may add tensors to it for the updates that share it. Returns the same terms at
    /// every step. It may draw from the default generators, which the engine seeds.
    std::function<LossTerms(data::Tensors& batch)> losses;
    BatchUse batch = BatchUse::Fresh;
};

struct StepPlan {
    /// In order. The weighted sum of the last one's terms is the step's loss.
    std::vector<Update> updates;
    /// A promise that batches come in few shapes, and that no update reads a tensor's value on the host. Such a step is
    /// replayed as a CUDA graph, one for each shape.
    bool capturable = false;
    /// A promise that a batch may be taken in parts along its first dimension, and that an update which shares it makes
    /// again what the one before has added, if that is missing.
    bool divisible = false;
    /// For a loss that is a mean over something else than samples: how much of that a sample has, on average. A
    /// process's share of a batch counts by it.
    std::function<at::Tensor(const data::Tensors& batch)> weightOfSamples = {};

    /// How many batches a step draws.
    [[nodiscard]] int batchCount() const;
};

/// A task's networks, and how they learn. All that training changes must be a parameter or a buffer of one of them.
class Model : public Predictor {
public:
    /// The first is the product: the one that is exported, and that Load weights requires.
    [[nodiscard]] virtual std::vector<Network> networks() = 0;
    /// The plan may refer to this model.
    [[nodiscard]] virtual StepPlan plan() = 0;
    /// The product as the content of an ONNX file. This one throws Error.
    [[nodiscard]] virtual QByteArray toOnnx(const formats::TensorMetadata& metadata);
    /// The key under which the users of this network expect its tensors in a .pth file; none for a plain state dict.
    [[nodiscard]] virtual QString stateDictKey(bool /*isAveraged*/) const { return {}; }
    /// What other programs need to know of an exported product, such as the names of its classes.
    [[nodiscard]] virtual formats::TensorMetadata exportNotes() const { return {}; }
    /// Changes weights for the product that were `madeWith` other settings, so that they fit: it may put tensors of its
    /// own in the place of some. Returns what the user should know of that.
    [[nodiscard]] virtual Findings adapt(formats::StoredTensors& /*weights*/, const Settings& /*madeWith*/)
    {
        return {};
    }
    /// What a user who is about to train it should know.
    [[nodiscard]] virtual Findings findings(bool /*hasStartingWeights*/) const { return {}; }
    /// What decides the result and lies in no checkpoint, such as a hash of a fixed network's weights.
    [[nodiscard]] virtual Settings environment() const { return {}; }
};

/// The order in which convolutions are fastest.
void makeChannelsLast(torch::nn::Module& network);
/// Moves every network to `device`, with the weights of convolutions channels-last.
void place(Model& model, at::Device device);

/// While it lives, this thread runs `model` as Predictor's contract says.
class InferenceScope {
public:
    /// `model` is null for a baseline.
    explicit InferenceScope(Model* model);
    ~InferenceScope();
    InferenceScope(const InferenceScope&) = delete;
    InferenceScope& operator=(const InferenceScope&) = delete;

private:
    std::vector<std::pair<std::shared_ptr<torch::nn::Module>, bool>> m_modes;
    at::NoGradGuard m_noGrad;
    nn::WarningCatcher m_warnings;
};

} // namespace stoker::engine
