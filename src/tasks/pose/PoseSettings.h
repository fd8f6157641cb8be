#pragma once

#include "core/Schema.h"
#include "nn/EfficientNet.h"

namespace stoker::pose {

extern const Setting<QStringList> kWanted;
extern const Setting<QString> kModels;
extern const Setting<QStringList> kSymmetric;
extern const Setting<QString> kPoseUnit;
extern const Setting<QString> kMeshUnit;
extern const Setting<QStringList> kCamera;
extern const Setting<double> kLeastVisible;
extern const Setting<double> kTurn;
extern const Setting<double> kZoom;
extern const Setting<qint64> kColourChanges;
extern const Setting<qint64> kPhi;
extern const Setting<qint64> kSize;
extern const Setting<qint64> kWidth;
extern const Setting<qint64> kLevels;
extern const Setting<qint64> kPyramidLayers;
extern const Setting<qint64> kSubnetDepth;
extern const Setting<double> kBackboneWidth;
extern const Setting<double> kBackboneDepth;
extern const Setting<QStringList> kObjectIds;
extern const Setting<QStringList> kObjectNames;
extern const Setting<QString> kObjectBounds;
extern const Setting<QStringList> kSymmetricIds;
extern const Setting<QString> kTrainedCamera;
extern const Setting<double> kUsualDistance;
extern const Setting<bool> kFreezeNorm;
extern const Setting<double> kNormMomentum;
extern const Setting<double> kClassWeight;
extern const Setting<double> kBoxWeight;
extern const Setting<double> kPoseWeight;
extern const Setting<qint64> kLossPoints;
extern const Setting<double> kLeastScore;

// What a preview or a prediction is given.
extern const Setting<QString> kPreviewImage;
extern const Setting<QString> kPreviewCamera;
extern const Setting<QString> kPreviewTruth;
extern const Setting<QString> kPreviewFrame;

[[nodiscard]] Schema poseSettings();

/// The sizes that phi gives, unless a setting says otherwise.
struct Scaling {
    int side = 0;
    int levels = 0;
    int64_t width = 0;
    int64_t pyramidLayers = 0;
    int64_t subnetDepth = 0;
    nn::EfficientNetShape backbone = {};

    /// Throws UsageError for sizes that do not fit together.
    [[nodiscard]] static Scaling of(const Settings& settings);
};

/// Of kPoseUnit or kMeshUnit.
[[nodiscard]] double millimetresPer(const QString& unit);
/// As the value of a setting of numbers.
[[nodiscard]] QString toList(const std::vector<double>& numbers);

} // namespace stoker::pose
