#pragma once

#include "gui/pages/RunView.h"
#include "gui/widgets/Panels.h"

#include <QTimer>

#include <memory>

namespace stoker::gui {

namespace Ui {
class PreviewPage;
}

/// A sample of the run, or any file, through any of its checkpoints.
class PreviewPage : public RunView {
    Q_OBJECT

public:
    explicit PreviewPage(Workbench& workbench);
    ~PreviewPage() override;

    /// Stays at that checkpoint rather than following the newest.
    void showStep(qint64 step);
    void openFile(const QString& path);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// What a preview is made from.
    struct Order {
        QString checkpointFile;
        std::size_t sample = 0;
        QString changes = {}; ///< Of the other inputs, as typed.
        QString rival = {};   ///< The model to compare with, if any.

        bool operator==(const Order&) const = default;
    };

    void refresh() override;
    void forget();
    void listSamples();
    void listSteps();

    void makePreview();
    void cancel();
    void showWords(const QString& words);
    /// In the place of the pictures, unless it is null.
    void showRollout(const std::shared_ptr<const Rollout>& rollout);
    void showPanels(const Panels& panels);
    void showComparison();
    void listRivals();

    std::unique_ptr<Ui::PreviewPage> m_ui;
    bool m_hasInputs = false;
    std::vector<PreviewSample> m_samples; ///< The run's own, then the files that were opened.
    std::vector<qint64> m_steps;          ///< Of the usable checkpoints, as the slider counts them.
    qint64 m_step = 0;
    std::optional<Order> m_order; ///< What is shown or on its way.
    Panels m_panels;
    QTimer m_delay;
    Worker m_worker;
};

} // namespace stoker::gui
