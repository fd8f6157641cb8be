#pragma once

#include "app/BatchSizes.h"
#include "gui/state/Workbench.h"

#include <QDialog>

#include <memory>

namespace stoker::gui {

namespace Ui {
class BatchSizeDialog;
}

/// Measures several batch sizes, plots them as they come, and offers the best. It deletes itself when closed.
class BatchSizeDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs off the GUI thread, and must capture values only.
    using Search = std::function<BatchSurvey(const app::SurveyListener&, const Progress&)>;

    /// `remark` is shown while it measures.
    BatchSizeDialog(Search search, const QString& remark, QWidget* parent);
    ~BatchSizeDialog() override;

    /// For the selected run. Taking a size leads on to the dialog that changes the run.
    static void openFor(Workbench& workbench, QWidget* parent);

Q_SIGNALS:
    void chosen(const stoker::Assignments& changes);

private:
    void showResult(const BatchSurvey& survey);

    std::unique_ptr<Ui::BatchSizeDialog> m_ui;
    Worker m_searcher; ///< Last, so that its job has ended before the rest goes.
};

} // namespace stoker::gui
