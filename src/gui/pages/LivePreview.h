#pragma once

#include "gui/state/WatchedRun.h"
#include "gui/widgets/Card.h"

#include <memory>

namespace stoker::gui {

namespace Ui {
class LivePreview;
}

/// The newest pictures that the run has made of its samples, one sample at a time.
class LivePreview : public Card {
    Q_OBJECT

public:
    explicit LivePreview(const WatchedRun& run);
    ~LivePreview() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void turn(qint64 by);

    std::unique_ptr<Ui::LivePreview> m_ui;
    const WatchedRun& m_run;
    qint64 m_sample = 0;
};

} // namespace stoker::gui
