#include "gui/Desk.h"

#include "gui/models/CheckpointModel.h"
#include "gui/widgets/CompareView.h"
#include "gui/widgets/PictureStrip.h"

#include <QtWidgets>

namespace stoker::test {

Desk::Desk()
    : m_workbench(path("workspace"))
    , m_window(m_workbench)
{
    writePhotos(photos(), 6, {64, 56});
    m_window.resize(1280, 720);
    m_window.show();
    await("the window", [this] { return m_window.windowHandle()->isExposed(); });
}

void Desk::click(const QString& button)
{
    auto& found = find<QAbstractButton>(button);
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2}); // A check box answers only at its start.
}

void Desk::type(const QString& field, const QString& text)
{
    auto& line = find<QLineEdit>(field);
    line.selectAll();
    QTest::keyClicks(&line, text);
}

void Desk::showTab(const QString& title)
{
    QTabBar* bar = find<QTabWidget>("tabs").tabBar();
    for (int index = 0; index < bar->count(); ++index) {
        if (bar->tabText(index) == title)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }
}

void Desk::selectCheckpoint(qint64 step)
{
    showTab("Checkpoints");
    auto& table = find<QTreeView>("checkpointTable");
    QModelIndex row;
    await(QString("checkpoint %1").arg(step), [&] {
        const QAbstractItemModel* model = table.model();
        row = model->match(model->index(0, 1), gui::CheckpointModel::StepRole, step, 1, Qt::MatchExactly).value(0);
        return row.isValid();
    });
    table.scrollTo(row);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(row).center());
}

void Desk::answer(const QString& button)
{
    QAbstractButton* found = nullptr;
    await(button, [&] {
        const QWidget* dialog = QApplication::activeModalWidget();
        for (QAbstractButton* candidate :
             dialog ? dialog->findChildren<QAbstractButton*>() : QList<QAbstractButton*>()) {
            if (candidate->text().remove('&') == button)
                found = candidate;
        }
        return found != nullptr;
    });
    QTest::mouseClick(found, Qt::LeftButton);
}

void Desk::drop(const QString& path)
{
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QDropEvent dropped({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &dropped);
}

QString Desk::text(const QString& widget)
{
    return find<QWidget>(widget).property("text").toString();
}

QString Desk::spoken(const QString& widget)
{
    return QAccessible::queryAccessibleInterface(&find<QWidget>(widget))->text(QAccessible::Value);
}

void Desk::chooseInMenu(const QString& item)
{
    for (const QMenu* menu : m_window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && (action->text().remove('&') == item || action->objectName() == item))
                return action->trigger();
        }
    }
    throw std::runtime_error("No menu offers " + item.toStdString());
}

void Desk::visitEveryPage(const std::function<void(const QString&)>& look)
{
    auto& tabs = find<QTabWidget>("tabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        tabs.setCurrentIndex(tab);
        for (const auto* strip : tabs.currentWidget()->findChildren<gui::PictureStrip*>())
            await("pictures", [&] { return !strip->panels().empty(); });
        for (const auto* view : tabs.currentWidget()->findChildren<gui::CompareView*>())
            await("a preview", [&] { return !view->panels().empty(); });
        QCoreApplication::processEvents();
        look(tabs.currentWidget()->metaObject()->className());
    }
    chooseInMenu("compareAction");
    await("the curves", [&] { return !spoken("comparePlot").isEmpty(); });
    look("Compare");
    click("newRunButton");
    find<QAbstractButton>("advancedToggle").setChecked(true);
    await("samples", [&] { return !find<gui::PictureStrip>("samples").panels().empty(); });
    look("New run");
}

void Desk::fillForm(const QString& name, qint64 steps)
{
    click("newRunButton");
    type("name", name);
    type("data.train", photos());
    type("train.steps", QString::number(steps));
    type("train.batch", "2");
    if (!find<QAbstractButton>("advancedToggle").isChecked())
        click("advancedToggle");
    type("data.crop", "24");
    type("model.width", "8");
    type("model.depth", "1");
    type("train.threads", "1");
    type("validation.every_steps", "500");
}

void Desk::awaitRun(const QString& name, RunState state)
{
    await(name + " to be " + toKey(state), [&] {
        return run().name() == name && run().summary().state == state && !run().summary().path.isEmpty()
               && (isLive(state) || !m_workbench.training().isActive());
    });
}

void Desk::await(const QString& what, const std::function<bool()>& condition)
{
#ifdef __SANITIZE_ADDRESS__
    constexpr int kPatienceMs = 300'000;
#else
    constexpr int kPatienceMs = 60'000;
#endif
    if (!QTest::qWaitFor(condition, kPatienceMs))
        throw std::runtime_error("Waited in vain for " + what.toStdString());
}

} // namespace stoker::test
