#include "gui/widgets/Dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace stoker::gui {
namespace {

QString folderKey(const QString& purpose)
{
    return QStringLiteral("folders/") + purpose;
}

QString lastFolder(const QString& purpose)
{
    return QSettings().value(folderKey(purpose), QDir::homePath()).toString();
}

QString remembered(const QString& path, const QString& purpose)
{
    if (!path.isEmpty())
        QSettings().setValue(folderKey(purpose), QFileInfo(path).absolutePath());
    return path;
}

} // namespace

void ask(QWidget* parent, const Question& question, std::function<void()> onYes, std::function<void()> onOtherwise)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QStringLiteral("Stoker"));
    box->setTextFormat(Qt::PlainText);
    // One text, since Qt 6.4 guesses the format of an informative text.
    box->setText(question.text + QStringLiteral("\n\n") + question.detail);
    const QPushButton* yes = box->addButton(question.yes, QMessageBox::AcceptRole);
    if (!question.otherwise.isEmpty())
        QObject::connect(box->addButton(question.otherwise, QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                         std::move(onOtherwise), Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(yes, &QPushButton::clicked, parent, std::move(onYes), Qt::QueuedConnection);
    box->open();
}

QString chooseFolder(QWidget* parent, const QString& title, const QString& purpose)
{
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastFolder(purpose)), purpose);
}

QString chooseFile(QWidget* parent, const QString& title, const QString& purpose, const QString& filter)
{
    return remembered(QFileDialog::getOpenFileName(parent, title, lastFolder(purpose), filter), purpose);
}

QString chooseNewFile(QWidget* parent, const QString& title, const QString& purpose, const QString& suggestedName,
                      const QStringList& kinds)
{
    QFileDialog dialog(parent, title, QDir(lastFolder(purpose)).filePath(suggestedName));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    if (!kinds.isEmpty())
        dialog.setNameFilters(kinds);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&dialog](const QString& kind) { dialog.setDefaultSuffix(kind.section(u'.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? remembered(dialog.selectedFiles().value(0), purpose) : QString();
}

QStringList droppedPaths(const QMimeData* mime)
{
    QStringList paths;
    for (const QUrl& url : mime->urls()) {
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

} // namespace stoker::gui
