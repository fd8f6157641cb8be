#pragma once

#include "core/Finding.h"
#include "core/Schema.h"
#include "data/FileList.h"
#include "data/Listing.h"
#include "engine/Import.h"
#include "engine/Model.h"
#include "formats/TensorFile.h"

#include <opencv2/core/mat.hpp>

namespace stoker::engine {

/// What a task is called and what it offers, as plain values.
struct TaskDescription {
    QString name;
    /// Its own settings, and any of the engine's that it words differently. Those under "model." say all that is needed
    /// to build its product network, and travel with exported weights.
    Schema settings = {};
    std::vector<ScoreSpec> scores = {};
    Schema previewInputs = {};
    QStringList baselines = {}; ///< Methods without weights to compare with. Validation shows the first.
    data::FileKind predictionInputs = {};
    QString predictionExtension = {};
    QString recordsFile = {}; ///< The name of a file that gathers Predicted::records, if there are any.
    QByteArray recordsHeading = {};
    /// Settings that begin with it decide what a model reports, so a loaded one keeps those of its run unless a request
    /// changes them.
    QString reportingPrefix = {};
};

/// The items of one folder or several, without those that are known to be unusable.
struct OpenedSet {
    std::shared_ptr<const data::Dataset> dataset = {};
    Findings findings = {};
    qint64 skipped = 0;
};

struct TaskData {
    std::shared_ptr<const data::Dataset> training = {};   ///< Never empty.
    std::shared_ptr<const data::Dataset> validation = {}; ///< May be empty, but not null.
    Findings findings = {};
    Findings remarks = {};         ///< From screening. A full check makes its own.
    qint64 skipped = 0;            ///< Training items left out.
    bool isPartlyScreened = false; ///< The rest of the training set is then checked while the run trains.
    QString fingerprint = {};
    Settings derived = {}; ///< Settings that only the data can tell, such as an alphabet. A new run stores them.

    /// Takes over what the search for the training files has to say, once those held out are gone from it.
    template <typename Item>
    void noteTraining(const data::Listing<Item>& listing)
    {
        append(findings, listing.findings);
        append(remarks, listing.remarks);
        skipped = listing.skipped;
        isPartlyScreened = listing.isPartlyScreened;
        fingerprint = listing.fingerprint();
    }

    /// Returns the items of the listing that `search` makes, and keeps what it says. Its DataError gets the findings so
    /// far.
    template <typename Search>
    [[nodiscard]] auto searchValidation(Search search)
    {
        try {
            auto listing = search();
            append(findings, listing.findings);
            append(remarks, listing.remarks);
            return std::move(listing.items);
        } catch (const DataError& error) {
            append(findings, error.findings());
            throw DataError(error.message(), error.field(), std::move(findings));
        }
    }
};

/// One of a task's networks, as found in another trainer's file.
struct RecognisedNetwork {
    std::string name;
    Settings settings;              ///< Those that build it: under "model." for the product, or else under its name.
    formats::StoredTensors tensors; ///< By its own keys.
};

/// One kind of problem. It has no state, and any thread may call it. Whatever stops a run is thrown as an Error,
/// and as a DataError if that has findings to show.
class Task {
public:
    virtual ~Task() = default;

    [[nodiscard]] virtual TaskDescription description() const = 0;
    /// A few words for a header, such as "SRResNet ×4".
    [[nodiscard]] virtual Message describeModel(const Settings& settings) const = 0;
    /// How the scores are measured, to be shown beside them.
    [[nodiscard]] virtual Message describeScoring(const Settings& settings) const = 0;

    /// Without `data.train`, it generates sample data.
    [[nodiscard]] virtual TaskData openData(const Settings& settings, const Progress& progress) const = 0;
    /// All of `data.train`, whole, to be scored.
    [[nodiscard]] virtual OpenedSet openTestSet(const Settings& settings, const Progress& progress) const = 0;
    /// A training sample as the model gets it.
    [[nodiscard]] virtual Preview showSample(const data::Tensors& sample, const Settings& settings) const = 0;
    /// Inputs for a small, quick preview of a decoded item. Files that they need go into `folder`, named after `stem`.
    [[nodiscard]] virtual Settings storePreviewInputs(const data::Tensors& item, const Settings& settings,
                                                      const QString& folder, const QString& stem) const = 0;

    /// Gives each input what a model must know besides the file, such as its mask. It may remove files that are no
    /// inputs, and those that it has a finding of severity Error for.
    [[nodiscard]] virtual Findings completeInputs(std::vector<PredictionInput>& /*inputs*/,
                                                  const Settings& /*settings*/, const Progress& /*progress*/) const
    {
        return {};
    }

    /// On the CPU. All randomness comes from `generator`.
    [[nodiscard]] virtual std::unique_ptr<Model> buildModel(const Settings& settings,
                                                            const at::Generator& generator) const = 0;
    /// Absent if the tensors mean nothing to it. For a network that it knows and does not have, it throws an Error that
    /// says what that is: "a SwinIR".
    [[nodiscard]] virtual std::optional<RecognisedNetwork> recognise(const formats::StoredTensors& /*tensors*/) const
    {
        return std::nullopt;
    }
    /// From another trainer's script or settings file. Absent if it is of none that the task knows.
    [[nodiscard]] virtual std::optional<ImportedSettings> importSettings(const QString& /*text*/,
                                                                         const QString& /*path*/) const
    {
        return std::nullopt;
    }
    /// One that the description names.
    [[nodiscard]] virtual std::unique_ptr<Predictor> buildBaseline(const QString& /*name*/,
                                                                   const Settings& /*settings*/) const
    {
        return {};
    }
};

/// For Task::storePreviewInputs(): writes `image` as a PNG file, and names it in `input`.
void storePreviewImage(Settings& inputs, const Setting<QString>& input, const cv::Mat& image, const QString& folder,
                       const QString& stem);

/// The task's settings together with the engine's.
[[nodiscard]] Schema schemaOf(const Task& task);

/// The task's model on the CPU, with the starting weights that the seed gives.
[[nodiscard]] std::unique_ptr<Model> buildSeededModel(const Task& task, const Settings& settings);

} // namespace stoker::engine
