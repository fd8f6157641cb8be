#pragma once

#include "core/Settings.h"
#include "core/Table.h"

namespace stoker {

/// 8-bit RGB pixels, row after row with no padding.
struct Picture {
    int width = 0;
    int height = 0;
    QByteArray rgb = {};

    [[nodiscard]] bool isEmpty() const { return rgb.isEmpty(); }
};

enum class PanelRole { Input, Baseline, Output, Truth };

/// One view in a preview. The pictures of one preview show the same scene, though not all at the same resolution.
struct PreviewPanel {
    PanelRole role = PanelRole::Output;
    Message label;
    Picture picture;
    Message detail = {}; ///< Such as its score, "27.9 dB".
    QString source = {}; ///< In a gallery, the item's name.
};

struct Preview {
    QString title;
    std::vector<PreviewPanel> panels = {};
    std::optional<Table> table = {};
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
