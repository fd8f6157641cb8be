#pragma once

#include "app/Examination.h"
#include "gui/widgets/PictureStrip.h"

#include <QCoreApplication>

namespace stoker::gui {

/// An examination, with its samples ready to draw. Making one is slow, and may be done on any thread.
struct Outlook {
    Q_DECLARE_TR_FUNCTIONS(Outlook)

public:
    Outlook() = default;
    explicit Outlook(app::Examination found);

    /// "86 to train on · 5 to validate · 2 skipped".
    [[nodiscard]] QString counts() const;
    void showSamplesIn(PictureStrip& strip) const;

    app::Examination examination;
    Panels samples;
};

} // namespace stoker::gui
