#pragma once

#include "core/Settings.h"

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
};

struct Preview {
    QString title;
    std::vector<PreviewPanel> panels = {};
};

/// Something to preview a model on: values for the inputs that its task declares.
struct PreviewSample {
    QString title;
    Settings inputs;
};

} // namespace stoker
