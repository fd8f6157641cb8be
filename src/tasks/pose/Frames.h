#pragma once

#include "data/Listing.h"
#include "tasks/pose/Geometry.h"
#include "tasks/pose/Scenes.h"

namespace stoker::pose {

/// A picture with what is known of it. One that has no folder is generated.
struct Frame {
    data::DataFile image;
    Camera camera = {};
    Instances instances = {}; ///< Without outlines.
    Layout layout = Layout::Bop;
    std::optional<data::DataFile> mask = {};

    [[nodiscard]] std::vector<data::DataFile> files() const
    {
        return mask ? std::vector{image, *mask} : std::vector{image};
    }
    /// The outline of an object in the decoded mask; empty if the mask does not tell it.
    [[nodiscard]] Outline outlineIn(const cv::Mat1b& pixels, qint64 object) const;
};

using Frames = data::Listing<Frame>;

/// The frames that show one of `wanted`, or any object if that is empty, with the poses of only those. What cannot be
/// used gets a warning if it is a frame, and a finding of severity Error if it is a scene.
[[nodiscard]] Frames readFrames(const Scenes& scenes, const std::set<qint64>& wanted, const Settings& settings,
                                const Progress& progress);

} // namespace stoker::pose
