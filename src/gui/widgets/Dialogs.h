#pragma once

#include <QString>

#include <functional>

class QMimeData;
class QWidget;

namespace stoker::gui {

struct Question {
    QString text;
    QString detail;
    QString yes; ///< The label of the button that agrees.
};

/// Asks in plain text and returns at once. Cancel is the default answer.
void ask(QWidget* parent, const Question& question, std::function<void()> onYes);

/// These start where the user last chose something for the same `purpose`, and return an empty path if cancelled.
[[nodiscard]] QString chooseFolder(QWidget* parent, const QString& title, const QString& purpose);
[[nodiscard]] QString chooseFile(QWidget* parent, const QString& title, const QString& purpose,
                                 const QString& filter = {});
[[nodiscard]] QString chooseNewFile(QWidget* parent, const QString& title, const QString& purpose,
                                    const QString& suggestedName);

/// The local files and folders in a drag.
[[nodiscard]] QStringList droppedPaths(const QMimeData* mime);

} // namespace stoker::gui
