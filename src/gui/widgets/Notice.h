#pragma once

#include "core/Finding.h"

#include <QLabel>

namespace stoker::gui {

/// A message in place, beside what it is about: plain, wrapped and selectable. It takes no room while it is empty.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    void say(const QString& message, Severity severity = Severity::Error);
    void dismiss() { say({}); }
};

} // namespace stoker::gui
