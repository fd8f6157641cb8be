#pragma once

#include "core/Schema.h"

// The settings that every task has.
namespace stoker::engine {

extern const Setting<QStringList> kTrainingData;
extern const Setting<QStringList> kValidationData;
extern const Setting<qint64> kWorkers;
extern const Setting<QString> kCache;
extern const Setting<double> kCacheMemory;
extern const Setting<double> kCacheDisk;
extern const Setting<QString> kCacheFolder;
extern const Setting<QString> kCacheReads;

extern const Setting<qint64> kSteps;
extern const Setting<double> kEpochs;
extern const Setting<double> kHours;
extern const Setting<qint64> kBatch;
extern const Setting<qint64> kMicroBatch;
extern const Setting<qint64> kSeed;
extern const Setting<QString> kDevice;
extern const Setting<QString> kPrecision;
/// For a task to declare if its network has no use for mixed precision.
extern const Setting<QString> kOnlyFloat32;
extern const Setting<qint64> kThreads;
extern const Setting<QString> kKernels;
extern const Setting<bool> kCudaGraph;

extern const Setting<double> kLearningRate;
extern const Setting<double> kAverageDecay;

extern const Setting<double> kSaveEveryMinutes;
extern const Setting<qint64> kSaveEverySteps;
extern const Setting<bool> kKeepAll;
extern const Setting<qint64> kKeepLatest;
extern const Setting<qint64> kMilestoneEvery;
extern const Setting<bool> kTensorBoard;
extern const Setting<qint64> kValidateEvery;
extern const Setting<double> kHoldOut;
extern const Setting<qint64> kValidationSamples;
// The choices of these two are a task's scores; schemaOf() fills them in.
extern const Setting<QString> kBestScore;
extern const Setting<QString> kSteeringScore;

[[nodiscard]] Schema engineSettings();

} // namespace stoker::engine
