#pragma once

#include "app/Models.h"
#include "gui/state/Workbench.h"

#include <QDialog>
#include <QTimer>

#include <memory>

namespace stoker::gui {

namespace Ui {
class ModelDialog;
}

class PathEdit;

/// Previews, scores and runs a checkpoint or a weights file on the user's files. It deletes itself when closed.
class ModelDialog : public QDialog {
    Q_OBJECT

public:
    ModelDialog(const Workbench& workbench, QString model, QWidget* parent);
    ~ModelDialog() override;

private:
    using Say = std::function<void(const QString&)>;
    /// Runs off the GUI thread, and returns the closing words.
    struct Outcome {
        QString words;
        Report report = {};
    };
    using Job = std::function<Outcome(app::LoadedModel&, const Say&, const Progress&)>;

    [[nodiscard]] QStringList inputs() const;
    [[nodiscard]] app::ModelRequest request() const;
    void preview();
    void score();
    void predict();
    void start(Job job);
    void showReport(const Report& report);
    void showBusy(bool isBusy);

    std::unique_ptr<Ui::ModelDialog> m_ui;
    const Workbench& m_workbench;
    QString m_workspacePath;
    QString m_model;
    PathEdit* m_inputs;
    PathEdit* m_masks;
    PathEdit* m_output;
    QTimer m_previewDelay;
    Worker m_worker; ///< Last, so that its job has ended before the rest goes.
};

} // namespace stoker::gui
