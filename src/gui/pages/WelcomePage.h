#pragma once

#include <QWidget>

#include <memory>

namespace stoker::gui {

namespace Ui {
class WelcomePage;
}

/// What an empty workspace shows.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();
    ~WelcomePage() override;

    /// An empty problem shows nothing.
    void setProblem(const QString& problem);

Q_SIGNALS:
    void sampleRunRequested();
    void newRunRequested();

private:
    std::unique_ptr<Ui::WelcomePage> m_ui;
};

} // namespace stoker::gui
