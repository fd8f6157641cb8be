#include "engine/Schedule.h"

#include "engine/EngineSettings.h"

#include <cmath>

namespace stoker::engine {

double learningRateAfter(qint64 finishedSteps, const Settings& settings)
{
    const qint64 stretch = settings[kDecayEvery];
    const qint64 drops = stretch > 0 ? finishedSteps / stretch : 0;
    return settings[kLearningRate] * std::pow(settings[kDecayFactor], drops);
}

} // namespace stoker::engine
