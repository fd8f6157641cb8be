#pragma once

#include "core/Point.h"
#include "core/Settings.h"
#include "core/Table.h"

#include <memory>

namespace stoker {

/// 8-bit RGB pixels, row after row with no padding.
struct Picture {
    int width = 0;
    int height = 0;
    QByteArray rgb = {};

    [[nodiscard]] bool isEmpty() const { return rgb.isEmpty(); }
};

enum class PanelRole { Input, Baseline, Output, Truth };

/// Letters that the window writes over a picture, in the user's font.
struct PictureText {
    QString text;
    /// Its middle and its height, as shares of the picture's width and height.
    double x = 0;
    double y = 0;
    double height = 0;
};

/// One view in a preview. The pictures of one preview show the same scene, though not all at the same resolution.
struct PreviewPanel {
    PanelRole role = PanelRole::Output;
    Message label;
    Picture picture;
    Message detail = {}; ///< Such as its score, "27.9 dB".
    QString source = {}; ///< In a gallery, the item's name.
    std::vector<PictureText> texts = {};
};

/// Where particles are, frame after frame. Particles keep their order; new ones come last.
struct Course {
    PanelRole role = PanelRole::Output;
    Message label;
    std::vector<Points> frames = {};
    Message detail = {};
};

/// Courses of one scene, to be played side by side. y points up.
struct Rollout {
    Walls walls = {};
    Bounds bounds = {};               ///< What a view must show.
    float radius = 0;                 ///< Of a particle.
    double seconds = 0;               ///< From one frame to the next.
    std::vector<Course> courses = {}; ///< At least one.
};

struct Preview {
    QString title;
    std::vector<PreviewPanel> panels = {};
    std::optional<Table> table = {};
    std::shared_ptr<const Rollout> rollout = {}; ///< Its panels are then stills of this. It is never stored.
};

/// What scoring a set has shown besides its scores.
struct Report {
    Message galleryTitle = {};
    std::vector<PreviewPanel> gallery = {}; ///< Each of another item.
    std::vector<Table> tables = {};

    [[nodiscard]] bool isEmpty() const { return gallery.empty() && tables.empty(); }
};

struct ValidationReport {
    qint64 step = 0;
    Report report = {};
};

/// Something to preview a model on: values for the inputs that its task declares.
struct PreviewSample {
    QString title;
    Settings inputs;
};

} // namespace stoker
