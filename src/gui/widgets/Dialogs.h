#pragma once

#include <QString>

#include <functional>

class QMimeData;
class QWidget;

namespace stoker::gui {

struct Question {
    QString text;
    QString detail;
    QString yes;            ///< The label of the button that agrees.
    QString otherwise = {}; ///< That of a second way to go on, if there is one.
};

/// Asks in plain text and returns at once. Cancel is the default answer.
void ask(QWidget* parent, const Question& question, std::function<void()> onYes,
         std::function<void()> onOtherwise = {});

/// These start where the user last chose something for the same `purpose`, and return an empty path if cancelled.
[[nodiscard]] QString chooseFolder(QWidget* parent, const QString& title, const QString& purpose);
[[nodiscard]] QString chooseFile(QWidget* parent, const QString& title, const QString& purpose,
                                 const QString& filter = {});
/// `kinds` are filters of one extension each, which a name then gets.
[[nodiscard]] QString chooseNewFile(QWidget* parent, const QString& title, const QString& purpose,
                                    const QString& suggestedName, const QStringList& kinds = {});

/// The local files and folders in a drag.
[[nodiscard]] QStringList droppedPaths(const QMimeData* mime);

} // namespace stoker::gui
