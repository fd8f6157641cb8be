#include "tasks/pose/PoseTask.h"

#include "data/Images.h"
#include "tasks/pose/Drawing.h"
#include "tasks/pose/Estimator.h"
#include "tasks/pose/FrameSet.h"
#include "tasks/pose/FrameSets.h"
#include "tasks/pose/PoseSettings.h"
#include "tasks/pose/Predictions.h"

namespace stoker::pose {
namespace {

class PoseTask : public engine::Task {
public:
    [[nodiscard]] engine::TaskDescription description() const override
    {
        return {.name = "pose",
                .settings = poseSettings(),
                .scores = poseScores(),
                .previewInputs = Schema::of(kPreviewImage, kPreviewCamera, kPreviewTruth, kPreviewFrame),
                .predictionInputs = data::imageFiles(),
                .predictionExtension = "json",
                .recordsFile = "poses.csv",
                .recordsHeading = kBopHeading,
                .reportingPrefix = "detection."};
    }

    [[nodiscard]] Message describeModel(const Settings& settings) const override
    {
        const Settings sizes =
            Schema::of(kSize, kWidth, kLevels, kPyramidLayers, kSubnetDepth, kBackboneWidth, kBackboneDepth).defaults();
        const bool followsPhi = std::ranges::all_of(sizes.values(), [&](const auto& usual) {
            return settings.find(usual.first).value_or(usual.second) == usual.second;
        });
        return followsPhi ? Message("EfficientPose φ%1", settings[kPhi])
                          : Message("EfficientPose, %1 pixels", Scaling::of(settings).side);
    }

    [[nodiscard]] Message describeScoring(const Settings& settings) const override
    {
        return Message("Means over the objects, of detections that score above %1. ADD(-S) is the share of poses "
                       "within a tenth of the diameter, and a miss is wrong; the distance covers only those found.",
                       settings[kLeastScore]);
    }

    [[nodiscard]] engine::TaskData openData(const Settings& settings, const Progress& progress) const override
    {
        return openFrameSets(settings, progress);
    }

    [[nodiscard]] engine::OpenedSet openTestSet(const Settings& settings, const Progress& progress) const override
    {
        return openFramesToScore(settings, progress);
    }

    [[nodiscard]] Preview showSample(const data::Tensors& sample, const Settings& settings) const override
    {
        const View view = viewOfSample(sample);
        return {{},
                {{PanelRole::Truth, Message("With its poses"),
                  withBoxes(view, std::clamp(view.image.cols, 256, 640), knownObjects(settings),
                            taughtBy(sample, settings), {})}}};
    }

    [[nodiscard]] Settings storePreviewInputs(const data::Tensors& item, const Settings& /*settings*/,
                                              const QString& folder, const QString& stem) const override
    {
        const SeenFrame frame = SeenFrame::of(item);
        Settings inputs;
        engine::storePreviewImage(inputs, kPreviewImage, frame.view.image, folder, stem);
        inputs.set(kPreviewCamera, toList(frame.view.camera.toNumbers()));
        inputs.set(kPreviewTruth, toList(numbersOf(frame.instances)));
        return inputs;
    }

    [[nodiscard]] Findings completeInputs(std::vector<engine::PredictionInput>& inputs, const Settings& settings,
                                          const Progress& progress) const override
    {
        return giveCameras(inputs, settings, progress);
    }

    [[nodiscard]] std::unique_ptr<engine::Model> buildModel(const Settings& settings,
                                                            const at::Generator& generator) const override
    {
        return buildEstimator(settings, generator);
    }

    [[nodiscard]] std::optional<engine::RecognisedNetwork>
    recognise(const formats::StoredTensors& tensors) const override
    {
        return recogniseBackbone(tensors);
    }
};

} // namespace

std::unique_ptr<engine::Task> makeTask()
{
    return std::make_unique<PoseTask>();
}

} // namespace stoker::pose
