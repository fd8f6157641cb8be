#pragma once

#include "formats/ParticleFile.h"

namespace stoker::fluids {

inline constexpr qsizetype kMostSceneParts = 1000;

struct Emitter {
    formats::ParticleFrame particles;
    // It emits before the steps start, start + every and so on, below stop.
    qint64 start = 0;
    qint64 stop = 1;
    qint64 every = 1;

    [[nodiscard]] bool emitsAt(qint64 step) const
    {
        return step >= start && step < stop && (step - start) % every == 0;
    }
};

struct Scene {
    Walls walls = {};
    std::vector<Emitter> emitters = {};
};

/// A JSON file of walls and fluids, whose OBJ meshes are named from its folder. Throws Error naming the file and the
/// entry.
[[nodiscard]] Scene readScene(const QString& path, float radius);

} // namespace stoker::fluids
