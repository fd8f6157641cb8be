#pragma once

#include "nn/Layers.h"
#include "tasks/fluids/ContinuousConv.h"
#include "tasks/fluids/FluidSettings.h"

namespace stoker::fluids {

/// The particles of one scene or of several.
struct Fluid {
    at::Tensor places;
    at::Tensor velocities;
    at::Tensor scenes;
    at::Tensor neighbours = {}; ///< How many each had in the step that led here.
};

struct Obstacles {
    Cloud cloud;
    at::Tensor normals;
};

/// One step under gravity alone.
[[nodiscard]] Fluid fallFreely(const Fluid& fluid, const Physics& physics);

/// The network of Ummenhofer, Prantl, Thuerey and Koltun, with the keys of their weights. It corrects a free fall.
class FluidNetwork : public torch::nn::Module {
public:
    static constexpr auto kGravityKey = "gravity";

    FluidNetwork(int64_t width, const Physics& physics, const at::Generator& generator);

    [[nodiscard]] Fluid step(const Fluid& fluid, const Obstacles& walls);

private:
    struct Stage {
        std::shared_ptr<ContinuousConv> conv;
        std::shared_ptr<nn::Dense> dense;
    };

    Physics m_physics;
    std::shared_ptr<ContinuousConv> m_wallConv;
    std::array<Stage, 4> m_stages;
};

} // namespace stoker::fluids
