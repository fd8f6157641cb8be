#pragma once

#include "core/Settings.h"
#include "engine/Model.h"

#include <opencv2/core/types.hpp>

namespace stoker::inpaint {

/// A batch as the networks take it.
struct HoledBatch {
    at::Tensor pictures;
    at::Tensor holes;
    at::Tensor boxRows;    ///< [batch, 1, box height, height], with a 1 at each row of a sample's box.
    at::Tensor boxColumns; ///< [batch, 1, width, box width].

    [[nodiscard]] static HoledBatch of(const data::Tensors& batch, cv::Size box);
    /// Each sample's own box of `planes`. Products do it, since indexing has no deterministic gradient in a CUDA graph.
    [[nodiscard]] at::Tensor inBoxes(const at::Tensor& planes) const;
};

/// What judges filled pictures against the true ones.
class Critic : public torch::nn::Module {
public:
    [[nodiscard]] virtual engine::LossTerms ownLosses(const HoledBatch& batch, const at::Tensor& filled) = 0;
    [[nodiscard]] virtual at::Tensor generatorLoss(const HoledBatch& batch, const at::Tensor& filled) = 0;
};

[[nodiscard]] std::shared_ptr<Critic> buildCritic(const Settings& settings, const at::Generator& generator);

} // namespace stoker::inpaint
