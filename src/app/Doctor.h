#pragma once

#include "core/RunInfo.h"

namespace stoker::app {

/// What Stoker finds on this machine.
struct Diagnosis {
    std::map<QString, QString> versions = {}; ///< By "stoker", "libtorch", "cuda", "qt", "opencv", "driver".
    QString processor = {};
    double cores = 0;
    ByteCount memory = {};
    std::vector<GpuCard> gpus = {}; ///< All that the driver sees, usable or not.
    QString device = {};            ///< What `--device auto` takes: "cpu" or "cuda:0".
    QString precision = {};         ///< What training uses there.
    Message whyNoGpu = {};          ///< Set if that device is the CPU.
};

[[nodiscard]] Diagnosis diagnose();

} // namespace stoker::app
