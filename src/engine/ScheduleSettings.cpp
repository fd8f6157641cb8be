#include "engine/ScheduleSettings.h"

#include "core/Error.h"
#include "engine/EngineSettings.h"

namespace stoker::engine {

const Setting<QString> kScheduleKind{{
    .key = "schedule.kind",
    .label = Message("Schedule"),
    .help = Message("How the learning rate changes as the run goes on."),
    .type = SettingType::Choice,
    .defaultValue = QString("constant"),
    .choices = {{"constant", Message("Constant")},
                {"step", Message("Drop at set steps")},
                {"exponential", Message("Exponential")},
                {"cosine", Message("Cosine")},
                {"plateau", Message("Reduce on plateau")},
                {"stages", Message("Stages with rollback")}},
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kWarmUp{{
    .key = "schedule.warmup_steps",
    .label = Message("Warm-up"),
    .help = Message("The rate rises from nearly 0 over this many first steps, in any schedule."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kMilestones{{
    .key = "schedule.milestones",
    .label = Message("Drop at"),
    .help = Message("For “step”: the steps after which the rate drops, as in 50000, 100000."),
    .type = SettingType::Numbers,
    .defaultValue = QString(),
    .minimum = 1,
    .maximum = 1e10,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kDecayEvery{{
    .key = "schedule.decay_every",
    .label = Message("Drop every"),
    .help = Message("For “exponential”: the stretch over which the rate drops once."),
    .type = SettingType::Integer,
    .defaultValue = qint64{100'000},
    .minimum = 1,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<double> kDecayFactor{{
    .key = "schedule.decay_factor",
    .label = Message("Rate factor"),
    .help = Message("For “step”, “exponential” and “plateau”: what each drop multiplies the rate by."),
    .type = SettingType::Number,
    .defaultValue = 0.1,
    .minimum = 1e-6,
    .maximum = 1,
    .onResume = OnResume::MayChange,
}};

const Setting<bool> kStair{{
    .key = "schedule.stair",
    .label = Message("In stairs"),
    .help = Message("For “exponential”: drop at the end of each stretch, and not a little at every step."),
    .type = SettingType::Flag,
    .defaultValue = true,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kPeriod{{
    .key = "schedule.period",
    .label = Message("Cosine period"),
    .help = Message("For “cosine”: the step at which the lowest rate is reached; 0 is the run's length."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<double> kMinRate{{
    .key = "schedule.min_rate",
    .label = Message("Lowest rate"),
    .help = Message("The rate never drops below this."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 10,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kPatience{{
    .key = "schedule.patience",
    .label = Message("Patience"),
    .help = Message("For “plateau” and the first of “stages”: how long the score may fail to improve."),
    .type = SettingType::Integer,
    .defaultValue = qint64{5000},
    .minimum = 1,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

const Setting<double> kMinGain{{
    .key = "schedule.min_gain",
    .label = Message("Least gain"),
    .help = Message("A smaller gain of the score, in its own unit, does not renew the patience."),
    .type = SettingType::Number,
    .defaultValue = 0.0,
    .minimum = 0,
    .maximum = 1e9,
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kStageRates{{
    .key = "schedule.stage_rate_factors",
    .label = Message("Later rates"),
    .help = Message("For “stages”: the rate of each later stage as a multiple of the first, as in 0.5, 0.2."),
    .type = SettingType::Numbers,
    .defaultValue = QString(),
    .minimum = 1e-9,
    .maximum = 1000,
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kStageBatches{{
    .key = "schedule.stage_batch_factors",
    .label = Message("Later batches"),
    .help = Message("For “stages”: the batch size of each later stage as a multiple of the first."),
    .type = SettingType::Numbers,
    .defaultValue = QString(),
    .minimum = 0.001,
    .maximum = 1000,
    .onResume = OnResume::MayChange,
}};

const Setting<QString> kStagePatience{{
    .key = "schedule.stage_patience",
    .label = Message("Later patience"),
    .help = Message("For “stages”: the patience of each later stage, in steps. The run ends when the last runs out."),
    .type = SettingType::Numbers,
    .defaultValue = QString(),
    .minimum = 1,
    .maximum = 1e10,
    .onResume = OnResume::MayChange,
}};

const Setting<qint64> kEarlyStop{{
    .key = "schedule.early_stop",
    .label = Message("Stop early after"),
    .help = Message("End the run when the score has not improved for this long; 0 is off."),
    .type = SettingType::Integer,
    .defaultValue = qint64{0},
    .minimum = 0,
    .maximum = 1e10,
    .unit = Message("steps"),
    .onResume = OnResume::MayChange,
}};

namespace {

/// The settings that make a difference under the chosen schedule.
Schema settingsInUse(const Settings& settings)
{
    Schema used = Schema::of(kScheduleKind, kWarmUp, kEarlyStop);
    if (settings[kEarlyStop] > 0)
        used.add(Schema::of(kMinGain));
    switch (scheduleKindOf(settings)) {
    case ScheduleKind::Constant:
        break;
    case ScheduleKind::Step:
        return used.add(Schema::of(kMilestones, kDecayFactor, kMinRate));
    case ScheduleKind::Exponential:
        return used.add(Schema::of(kDecayEvery, kDecayFactor, kStair, kMinRate));
    case ScheduleKind::Cosine:
        return used.add(Schema::of(kPeriod, kMinRate));
    case ScheduleKind::Plateau:
        return used.add(Schema::of(kPatience, kMinGain, kDecayFactor, kMinRate));
    case ScheduleKind::Stages:
        return used.add(Schema::of(kPatience, kMinGain, kStageRates, kStageBatches, kStagePatience, kMinRate));
    }
    return used;
}

void checkRequirements(const Settings& settings)
{
    const ScheduleKind kind = scheduleKindOf(settings);
    const auto require = [&](bool met, const SettingSpec& needed) {
        if (!met)
            throw UsageError(
                Message("The schedule “%1” needs a value for %2. %3", settings[kScheduleKind], needed.key, needed.help),
                needed.key);
    };
    require(kind != ScheduleKind::Step || !settings[kMilestones].isEmpty(), kMilestones.spec);
    require(kind != ScheduleKind::Stages || !settings[kStageRates].isEmpty(), kStageRates.spec);
    require(kind != ScheduleKind::Cosine || settings[kPeriod] > 0 || settings[kSteps] > 0 || settings[kEpochs] > 0,
            kPeriod.spec);
    for (const Setting<QString>* list : {&kStageBatches, &kStagePatience}) {
        if (kind == ScheduleKind::Stages && toNumbers(settings[*list]).size() > toNumbers(settings[kStageRates]).size())
            throw UsageError(
                Message("%1 lists more stages than %2. Give each stage a rate.", list->spec.key, kStageRates.spec.key),
                list->spec.key);
    }
    if (kind != ScheduleKind::Constant && settings[kMinRate] > settings[kLearningRate]) {
        throw UsageError(Message("%1 is above %2, which would then have no effect. Lower it.", kMinRate.spec.key,
                                 kLearningRate.spec.key),
                         kMinRate.spec.key);
    }
}

} // namespace

ScheduleKind scheduleKindOf(const Settings& settings)
{
    const std::vector<SettingChoice>& choices = kScheduleKind.spec.choices; // In the order of the enum.
    return static_cast<ScheduleKind>(std::ranges::find(choices, settings[kScheduleKind], &SettingChoice::key)
                                     - choices.begin());
}

Schema scheduleSettings()
{
    return Schema::of(kScheduleKind, kWarmUp, kMilestones, kDecayEvery, kDecayFactor, kStair, kPeriod, kMinRate,
                      kPatience, kMinGain, kStageRates, kStageBatches, kStagePatience, kEarlyStop);
}

Findings checkSchedule(const Settings& settings, const Settings& former)
{
    checkRequirements(settings);
    const Schema used = settingsInUse(settings);
    Findings findings;
    for (const Schema all = scheduleSettings(); const SettingSpec& spec : all.specs()) {
        const SettingValue value = settings.find(spec.key).value_or(spec.defaultValue);
        if (used.find(spec.key) || value == spec.defaultValue)
            continue;
        const Message idle("%1 has no effect while %2 is %3. Set that too, or leave this one out.", spec.key,
                           kScheduleKind.spec.key, settings[kScheduleKind]);
        if (former.find(spec.key) != value)
            throw UsageError(idle, spec.key);
        if (settings[kScheduleKind] == former[kScheduleKind])
            findings.push_back({Severity::Warning, idle, {}, spec.key});
    }
    return findings;
}

} // namespace stoker::engine
