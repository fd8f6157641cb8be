#pragma once

#include "gui/state/Workbench.h"
#include "gui/widgets/Card.h"

#include <memory>

namespace stoker::gui {

namespace Ui {
class CheckpointPanel;
}

/// One checkpoint of the selected run: its picture, and all that can be done with it.
class CheckpointPanel : public Card {
    Q_OBJECT

public:
    explicit CheckpointPanel(Workbench& workbench);
    ~CheckpointPanel() override;

    /// Also call it when that checkpoint may have changed.
    void setStep(std::optional<qint64> step);
    /// Writes the checkpoint's weights in the background, and says how it went.
    void exportTo(const QString& file);

Q_SIGNALS:
    void loadWeightsRequested(qint64 step);
    void previewRequested(qint64 step);

private:
    /// Null if none is selected.
    [[nodiscard]] const CheckpointInfo* checkpoint() const;
    void showResume();
    void showIntegrity(const CheckpointInfo* info);
    void loadPictures(const CheckpointInfo* info);
    void saveNote();
    void askToDelete(qint64 step);

    std::unique_ptr<Ui::CheckpointPanel> m_ui;
    Workbench& m_workbench;
    QString m_run;
    std::optional<qint64> m_step;
    QString m_pictured; ///< The file whose pictures are shown or on their way.
    Worker m_painter;
    Worker m_exporter;
};

} // namespace stoker::gui
