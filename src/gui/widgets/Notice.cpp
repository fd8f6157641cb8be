#include "gui/widgets/Notice.h"

#include "gui/style/Theme.h"

namespace stoker::gui {

Notice::Notice(QWidget* parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    // A long path has nowhere to wrap, and must not widen the window.
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
    hide();
}

void Notice::say(const QString& message, Severity severity)
{
    setText(message);
    if (!message.isEmpty())
        setTone(this, severity == Severity::Note ? QStringLiteral("muted") : toKey(severity));
    if (isHidden() != message.isEmpty())
        setHidden(message.isEmpty());
}

} // namespace stoker::gui
