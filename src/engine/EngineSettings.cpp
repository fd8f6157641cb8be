#include "engine/EngineSettings.h"

#include "core/SettingKeys.h"
#include "engine/OptimizerSettings.h"
#include "engine/ScheduleSettings.h"

namespace stoker::engine {

const Setting<QStringList> kTrainingData{{
    .key = "data.train",
    .label = Message("Training data"),
    .help = Message("Folders or files to learn from. Leave it empty to train on generated sample data."),
    .type = SettingType::Locations,
    .defaultValue = QStringList(),
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<QStringList> kValidationData{{
    .key = "data.validation",
    .label = Message("Validation data"),
    .help = Message("Folders or files to score the model on. Leave it empty to hold out a part of the training data."),
    .type = SettingType::Locations,
    .defaultValue = QStringList(),
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kWorkers{{
    .key = keys::kWorkers,
    .label = Message("Loader threads"),
    .help = Message(
        "Threads that read and prepare samples; 0 tunes their number while training. It never changes the result."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 256,
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kCache{{
    .key = keys::kCache,
    .label = Message("Cache"),
    .help = Message("Keep decoded files in memory, on disk if they do not fit, and on the GPU if they do. It never "
                    "changes the result."),
    .type = SettingType::Choice,
    .defaultValue = QString("auto"),
    .choices = {{"auto", Message("Automatic")}, {"memory", Message("Memory only")}, {"off", Message("Off")}},
    .onResume = OnResume::MayChange,
}};

const Setting<double> kCacheMemory{{
    .key = keys::kCacheMemory,
    .label = Message("Cache in memory"),
    .help = Message("The most memory for decoded files; 0 is half of what training leaves free."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
    .unit = Message("GB"),
    .onResume = OnResume::MayChange,
}};

const Setting<double> kCacheDisk{{
    .key = keys::kCacheDisk,
    .label = Message("Cache on disk"),
    .help = Message("The limit of the cache folder, which all runs share; 0 is half of the free space, up to 100 GB."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e6,
    .unit = Message("GB"),
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kCacheFolder{{
    .key = keys::kCacheFolder,
    .label = Message("Cache folder"),
    .help = Message("Best on a local SSD. Leave it empty for your own cache folder."),
    .type = SettingType::Folder,
    .defaultValue = QString(),
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kCacheReads{{
    .key = "data.cache_reads",
    .label = Message("Reading the cache on disk"),
    .help =
        Message("Direct reads pass by the system's own cache. Automatic uses them for what its memory could not keep."),
    .type = SettingType::Choice,
    .defaultValue = QString("auto"),
    .choices = {{"auto", Message("Automatic")}, {"direct", Message("Direct")}, {"buffered", Message("Buffered")}},
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kSteps{{
    .key = "train.steps",
    .label = Message("Steps"),
    .help = Message("The length of the run in all; 0 leaves it to the passes or the hours."),
    .type = SettingType::Integer,
    .defaultValue = qint64{100'000},
    .minimum = 0,
    .maximum = 1e10,
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kEpochs{{
    .key = "train.epochs",
    .label = Message("Passes"),
    .help = Message("The length as passes over the training data, in place of steps; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e7,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kHours{{
    .key = "train.hours",
    .label = Message("Time limit"),
    .help = Message("End the run after this much training in all; 0 is no limit."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e5,
    .unit = Message("h"),
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kBatch{{
    .key = keys::kBatch,
    .label = Message("Batch size"),
    .help = Message("Samples in each update. A larger batch needs more memory."),
    .type = SettingType::Integer,
    .defaultValue = qint64{16},
    .minimum = 1,
    .maximum = 65'536,
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kMicroBatch{{
    .key = "train.micro_batch",
    .label = Message("Samples at a time"),
    .help = Message("Takes each batch in parts of this size and adds up their gradients, so that a large batch fits in "
                    "little memory; 0 takes it whole."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e6,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kSeed{{
    .key = "train.seed",
    .label = Message("Seed"),
    .help = Message("Decides the starting weights and every random choice."),
    .type = SettingType::Integer,
    .defaultValue = qint64{1},
    .minimum = 0,
    .maximum = 9e15,
}};

const Setting<QString> kDevice{{
    .key = keys::kDevice,
    .label = Message("Device"),
    .help = Message("auto, cpu, cuda or cuda:N; auto is the first usable GPU, or else the CPU. Several share each "
                    "batch: 0,1 or all."),
    .type = SettingType::Text,
    .defaultValue = QString("auto"),
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kPrecision{{
    .key = "train.precision",
    .label = Message("Number format"),
    .help = Message("With auto, bfloat16 where the hardware has it. Weights and scores are always float32."),
    .type = SettingType::Choice,
    .defaultValue = QString("auto"),
    .choices = {{"auto", Message("Automatic")}, {"float32", Message("float32")}, {"bfloat16", Message("bfloat16")}},
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kOnlyFloat32 = [] {
    Setting<QString> precision = kPrecision;
    precision.spec.help = Message("This network computes in float32, whatever is set here.");
    precision.spec.defaultValue = QString("float32");
    precision.spec.level = SettingLevel::Hidden;
    return precision;
}();

const Setting<qint64> kThreads{{
    .key = keys::kThreads,
    .label = Message("Compute threads"),
    .help = Message(
        "Threads for arithmetic on the CPU; 0 is one for each physical core. It changes the last bits of the result."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1024,
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kKernels{{
    .key = keys::kKernels,
    .label = Message("CPU kernels"),
    .help =
        Message("On the CPU, Stoker's fused kernels or LibTorch's slower plain operators. With auto, the fused ones, "
                "unless the run has trained without them. It changes the last bits of the result."),
    .type = SettingType::Choice,
    .defaultValue = QString("auto"),
    .choices = {{"auto", Message("Automatic")}, {"fused", Message("Fused")}, {"plain", Message("Plain")}},
    .onResume = OnResume::MayChange,
}};

const Setting<bool> kCudaGraph{{
    .key = keys::kCudaGraph,
    .label = Message("CUDA graph"),
    .help = Message("On a GPU, replay the whole step as one graph instead of launching each kernel."),
    .type = SettingType::Flag,
    .defaultValue = true,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kLearningRate{{
    .key = "optimizer.learning_rate",
    .label = Message("Learning rate"),
    .help = Message("How far each update moves the weights, before the schedule lowers it."),
    .type = SettingType::Number,
    .defaultValue = 1e-4,
    .minimum = 1e-12,
    .maximum = 10,
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<double> kAverageDecay{{
    .key = "optimizer.ema_decay",
    .label = Message("Weight average"),
    .help = Message(
        "Keep a moving average of the weights (EMA), such as 0.999, for scores, previews and exports; 0 is off."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 0.999999,
}};

const Setting<double> kSaveEveryMinutes{{
    .key = keys::kSaveEveryMinutes,
    .label = Message("Most work to lose"),
    .help = Message("A checkpoint is saved at least this often; 0 turns the timer off."),
    .type = SettingType::Number,
    .defaultValue = 5.0,
    .minimum = 0,
    .maximum = 1e5,
    .unit = Message("min"),
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kSaveEverySteps{{
    .key = keys::kSaveEverySteps,
    .label = Message("Also save every"),
    .help = Message("Save at each multiple of this step; 0 is off."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<bool> kKeepAll{{
    .key = "checkpoint.keep_all",
    .label = Message("Keep all checkpoints"),
    .help = Message("Otherwise the latest few, the best, milestones and pinned ones are kept."),
    .type = SettingType::Flag,
    .defaultValue = false,
    .level = SettingLevel::Basic,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kKeepLatest{{
    .key = "checkpoint.keep_latest",
    .label = Message("Latest to keep"),
    .help = Message("How many of the newest checkpoints are kept."),
    .type = SettingType::Integer,
    .defaultValue = qint64{5},
    .minimum = 2,
    .maximum = 1e6,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kMilestoneEvery{{
    .key = "checkpoint.milestone_every",
    .label = Message("Milestone every"),
    .help = Message("The first checkpoint of each such stretch is kept; 0 is a tenth of the run's length."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<bool> kTensorBoard{{
    .key = "history.tensorboard",
    .label = Message("TensorBoard"),
    .help = Message("Also write the losses and scores as event files, in the run's folder."),
    .type = SettingType::Flag,
    .defaultValue = false,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kValidateEvery{{
    .key = keys::kValidateEvery,
    .label = Message("Validate every"),
    .help = Message("Score the model at each multiple of this step, and at the end; 0 only at the end."),
    .type = SettingType::Integer,
    .defaultValue = qint64{1000},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<double> kHoldOut{{
    .key = "validation.hold_out",
    .label = Message("Share held out"),
    .help = Message("Without validation data, this share of the training files is kept for it, chosen by name."),
    .type = SettingType::Number,
    .defaultValue = 0.05,
    .minimum = 0,
    .maximum = 0.5,
}};

const Setting<qint64> kValidationSamples{{
    .key = keys::kValidationSamples,
    .label = Message("Validation samples"),
    .help = Message("Validation during training scores at most this many, evenly spread over the set."),
    .type = SettingType::Integer,
    .defaultValue = qint64{100},
    .minimum = 1,
    .maximum = 1e6,
}};

const Setting<QString> kBestScore{{
    .key = "validation.best_score",
    .label = Message("Best by"),
    .help = Message("The score that makes a checkpoint the best."),
    .type = SettingType::Choice,
    .defaultValue = QString(),
}};

const Setting<QString> kSteeringScore{{
    .key = "schedule.score",
    .label = Message("Steered by"),
    .help = Message("The score whose gains “plateau”, “stages” and early stopping wait for."),
    .type = SettingType::Choice,
    .defaultValue = QString("best"),
    .choices = {{"best", Message("The one that chooses the best")}},
}};

Schema engineSettings()
{
    return Schema::of(kTrainingData, kValidationData, kWorkers, kCache, kCacheMemory, kCacheDisk, kCacheFolder,
                      kCacheReads, kSteps, kEpochs, kHours, kBatch, kMicroBatch, kSeed, kDevice, kPrecision, kThreads,
                      kKernels, kCudaGraph, kLearningRate)
        .add(optimizerSettings())
        .add(Schema::of(kAverageDecay))
        .add(scheduleSettings())
        .add(Schema::of(kSteeringScore, kSaveEveryMinutes, kSaveEverySteps, kKeepAll, kKeepLatest, kMilestoneEvery,
                        kValidateEvery, kHoldOut, kValidationSamples, kBestScore, kTensorBoard));
}

} // namespace stoker::engine
