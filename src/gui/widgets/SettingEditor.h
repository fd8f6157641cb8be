#pragma once

#include "core/Settings.h"

#include <QWidget>

namespace stoker::gui {

class Notice;

/// The control for one setting, with its help beneath it, or its problem instead. The control is named by the key.
/// It holds text as `--set` would get it, so that the schema alone decides what is valid.
class SettingEditor : public QWidget {
    Q_OBJECT

public:
    SettingEditor(const SettingSpec& spec, QWidget* parent);

    /// One for each assignment. None if a number was left blank.
    [[nodiscard]] QStringList texts() const { return m_read(); }
    void setTexts(const QStringList& texts) { m_write(texts); }
    /// It stays as the tool tip.
    void hideHelp();
    /// An empty problem brings the help back.
    void setProblem(const QString& problem);

Q_SIGNALS:
    void edited();

private:
    QWidget* makeCheckBox();
    QWidget* makeComboBox(const SettingSpec& spec);
    QWidget* makeLineEdit(const SettingSpec& spec);
    QWidget* makePathEdit(const SettingSpec& spec);
    QWidget* makeControl(const SettingSpec& spec);

    QString m_help;
    Notice* m_note;
    std::function<QStringList()> m_read;
    std::function<void(const QStringList&)> m_write;
};

} // namespace stoker::gui
