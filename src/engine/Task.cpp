#include "engine/Task.h"

#include "engine/EngineSettings.h"
#include "formats/ImageFile.h"

#include <ATen/CPUGeneratorImpl.h>

namespace stoker::engine {

void storePreviewImage(Settings& inputs, const Setting<QString>& input, const cv::Mat& image, const QString& folder,
                       const QString& stem)
{
    inputs.set(input, folder + u'/' + stem + u'-' + input.spec.key + ".png");
    writeDurably(inputs[input], {formats::encodePng(image)}, IfExists::Replace);
}

Schema schemaOf(const Task& task)
{
    const TaskDescription description = task.description();
    Setting<QString> bestScore = kBestScore;
    bestScore.spec.defaultValue = description.scores.at(0).key;
    Setting<QString> steeringScore = kSteeringScore;
    for (const ScoreSpec& score : description.scores) {
        bestScore.spec.choices.push_back({score.key, score.label});
        steeringScore.spec.choices.push_back({score.key, score.label});
    }

    // Forms follow this order: the data, then what is the task's own, then how to train.
    return Schema::of(kTrainingData)
        .add(description.settings)
        .add(engineSettings())
        .add(description.settings)
        .add(Schema::of(bestScore, steeringScore));
}

std::unique_ptr<Model> buildSeededModel(const Task& task, const Settings& settings)
{
    const quint64 seed = Random(settings[kSeed], RandomStream::Weights, 0).bits();
    return task.buildModel(settings, at::make_generator<at::CPUGeneratorImpl>(seed));
}

} // namespace stoker::engine
