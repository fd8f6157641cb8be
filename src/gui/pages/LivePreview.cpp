#include "gui/pages/LivePreview.h"

#include "gui/style/Wording.h"
#include "ui_LivePreview.h"

namespace stoker::gui {

LivePreview::LivePreview(const WatchedRun& run)
    : m_ui(std::make_unique<Ui::LivePreview>())
    , m_run(run)
{
    m_ui->setupUi(this);
    connect(m_ui->previousSample, &QToolButton::clicked, this, [this] { turn(-1); });
    connect(m_ui->nextSample, &QToolButton::clicked, this, [this] { turn(1); });
    connect(&run, &WatchedRun::opened, this, [this] { m_sample = 0; });
    for (const auto changed : {&WatchedRun::previewsChanged, &WatchedRun::reportChanged}) {
        connect(&run, changed, this, [this] {
            if (isVisible())
                turn(0);
        });
    }
}

LivePreview::~LivePreview() = default;

void LivePreview::showEvent(QShowEvent* /*event*/)
{
    turn(0);
}

void LivePreview::turn(qint64 by)
{
    const app::LivePreviews& live = m_run.previews();
    const Report& report = m_run.report().report;
    const qint64 galleries = report.gallery.empty() ? 0 : 1;
    const qint64 count = galleries + std::ssize(live.previews);
    for (QWidget* control : std::initializer_list<QWidget*>{m_ui->previousSample, m_ui->samplePlace, m_ui->nextSample})
        control->setVisible(count > 1);
    if (count == 0) {
        m_ui->previewHeading->setText(tr("Preview"));
        m_ui->sampleName->setText({});
        m_ui->livePictures->setPlaceholder(tr("Pictures show here as the model learns."));
        return;
    }
    m_sample = (m_sample + by + count) % count;
    constexpr std::ptrdiff_t kMostOfGallery = 3;
    const bool showsGallery = m_sample < galleries;
    const Preview preview =
        showsGallery ? Preview{report.galleryTitle.text(),
                               {report.gallery.begin(),
                                report.gallery.begin() + std::min(std::ssize(report.gallery), kMostOfGallery)}}
                     : live.previews[static_cast<std::size_t>(m_sample - galleries)];
    m_ui->previewHeading->setText(
        tr("Preview at step %1").arg(countText(showsGallery ? m_run.report().step : live.step)));
    m_ui->sampleName->setText(preview.title);
    m_ui->samplePlace->setText(tr("%1 of %2").arg(m_sample + 1).arg(count));
    m_ui->livePictures->setPanels(toPanels(preview), static_cast<int>(preview.panels.size()));
}

} // namespace stoker::gui
