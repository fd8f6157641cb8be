#include "gui/Pages.h"

#include "gui/pages/AlertBar.h"
#include "gui/pages/ComparePage.h"
#include "gui/pages/NewRunPage.h"
#include "gui/pages/RunPage.h"
#include "gui/pages/Sidebar.h"
#include "gui/pages/WelcomePage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace stoker::gui {

Pages::Pages(Workbench& workbench)
    : m_workbench(workbench)
    , m_sidebar(new Sidebar(workbench))
    , m_stack(new QStackedWidget)
    , m_welcome(new WelcomePage)
    , m_newRun(new NewRunPage(workbench))
    , m_runPage(new RunPage(workbench))
{
    auto* columns = new QHBoxLayout(this);
    auto* content = new QVBoxLayout;
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(m_sidebar);
    columns->addLayout(content, 1);
    content->addWidget(new AlertBar(workbench));
    content->addWidget(m_stack, 1);
    for (QWidget* page : std::initializer_list<QWidget*>{new QWidget, m_welcome, m_newRun, m_runPage,
                                                         new ComparePage(workbench.comparison())})
        m_stack->addWidget(page);
    // So that Enter presses the button with the focus, whenever that was made.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*former*/, QWidget* focused) {
        if (auto* button = qobject_cast<QPushButton*>(focused); button && isAncestorOf(button))
            button->setAutoDefault(true);
    });

    connect(m_sidebar, &Sidebar::newRunRequested, this, [this] { openNewRun(); });
    connect(m_welcome, &WelcomePage::newRunRequested, this, [this] { openNewRun(); });
    connect(m_welcome, &WelcomePage::sampleRunRequested, this,
            [this] { openNewRun().start({.recipe = app::builtInRecipes().at(0).source}); });
    connect(m_sidebar, &Sidebar::runChosen, this, &Pages::showRun);
    connect(m_sidebar, &Sidebar::comparisonChosen, this, &Pages::compare);
    connect(m_sidebar, &Sidebar::editJobRequested, this, [this](const app::Job& job) {
        openNewRun().form().setDraft({std::get<app::NewRunRequest>(job.request), job.name});
    });
    connect(m_runPage, &RunPage::loadWeightsRequested, this, &Pages::loadWeights);
    connect(&workbench, &Workbench::listed, this, &Pages::followWorkspace);
    connect(&workbench.training(), &LocalTraining::started, this, [this] {
        m_runPage->showTab(0);
        turnTo(Page::Run);
        m_runPage->setFocus();
    });
}

Pages::Page Pages::current() const
{
    return static_cast<Page>(m_stack->currentIndex());
}

void Pages::turnTo(Page page)
{
    if (page == current())
        return;
    m_stack->setCurrentIndex(static_cast<int>(page));
    if (page != Page::Compare)
        m_workbench.compare({});
    m_sidebar->setShowsSelection(page == Page::Run);
    if (page != Page::Run && page != Page::Compare)
        m_stack->currentWidget()->setFocus();
    Q_EMIT changed();
}

NewRunPage& Pages::openNewRun()
{
    turnTo(Page::NewRun);
    return *m_newRun;
}

void Pages::compare(const QStringList& runs)
{
    m_workbench.compare(runs);
    turnTo(Page::Compare);
}

void Pages::showRun(const QString& name)
{
    m_workbench.select(name);
    turnTo(Page::Run);
}

Pages::Place Pages::place() const
{
    return {current(), m_runPage->tab(), m_newRun->form().draft()};
}

void Pages::returnTo(const Place& place)
{
    m_runPage->showTab(place.tab);
    m_newRun->form().setDraft(place.draft);
    turnTo(place.page);
}

void Pages::followWorkspace()
{
    m_welcome->setProblem(m_workbench.problem().text());
    if (current() != Page::NewRun && m_workbench.comparison().runs().empty())
        turnTo(m_workbench.run().name().isEmpty() ? Page::Welcome : Page::Run);
    Q_EMIT changed();
}

void Pages::loadWeights(qint64 step)
{
    const WatchedRun& run = m_workbench.run();
    m_newRun->form().setSource(run.reference(step), run.summary().recipe, run.summary().task,
                               run.facts().details.settings);
    turnTo(Page::NewRun);
}

} // namespace stoker::gui
