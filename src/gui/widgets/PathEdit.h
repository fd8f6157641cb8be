#pragma once

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace stoker::gui {

/// One path or several, each typed, browsed for or dropped.
class PathEdit : public QWidget {
    Q_OBJECT

public:
    enum class Kind { File, Folder, Folders, FilesOrFolders };

    /// `purpose` names the memory of the last folder, and the first line edit.
    PathEdit(Kind kind, QString purpose, const QString& label, QWidget* parent = nullptr);

    /// Those that are not blank.
    [[nodiscard]] QStringList paths() const;
    void setPaths(const QStringList& paths);

Q_SIGNALS:
    void edited();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLineEdit* addRow();
    void removeRow(QLineEdit* line);
    [[nodiscard]] bool takesSeveral() const { return m_kind == Kind::Folders || m_kind == Kind::FilesOrFolders; }
    void browse(QLineEdit* line, Kind wanted);

    Kind m_kind;
    QString m_purpose;
    QVBoxLayout* m_rows;
    QList<QLineEdit*> m_lines;
};

} // namespace stoker::gui
