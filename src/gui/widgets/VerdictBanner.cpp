#include "gui/widgets/VerdictBanner.h"

#include "gui/style/Wording.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace stoker::gui {
namespace {

/// Cut between words, since half a number misleads.
QString withinWidth(const QString& text, const QFontMetrics& metrics, int width)
{
    const QString elided = metrics.elidedText(text, Qt::ElideRight, width);
    const qsizetype lastSpace = elided.lastIndexOf(u' ');
    return elided == text || lastSpace < 0 ? elided : elided.left(lastSpace) + u'…';
}

} // namespace

VerdictBanner::VerdictBanner(QWidget* parent)
    : Card(parent)
    , m_fixButton(new QPushButton(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    m_fixButton->setObjectName(QStringLiteral("fixButton"));
    m_fixButton->setProperty("look", QStringLiteral("primary"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(kPadding, 8, kPadding, 8);
    layout->addWidget(m_fixButton, 0, Qt::AlignRight | Qt::AlignTop);
    connect(m_fixButton, &QPushButton::clicked, this, [this] {
        // The verdict stays until the run has taken the change up.
        m_fixButton->setEnabled(false);
        m_fixButton->setText(tr("Applying…"));
        Q_EMIT fixChosen(m_fix);
    });
    setVerdict(std::nullopt);
}

void VerdictBanner::setVerdict(const std::optional<Verdict>& verdict)
{
    const Content content = verdict ? contentOf(*verdict) : Content{.headline = tr("Measuring where the time goes…")};
    m_fix = verdict && verdict->fix ? verdict->fix->changes : Assignments();
    if (content == m_content)
        return;
    if (content.fixLabel != m_content.fixLabel || content.fixLabel.isEmpty()) {
        m_fixButton->setText(content.fixLabel);
        m_fixButton->setEnabled(true);
        m_fixButton->setHidden(content.fixLabel.isEmpty());
    }
    m_content = content;
    setToolTip(plainToolTip(speech().value));
    fitDetail();
    update();
}

VerdictBanner::Content VerdictBanner::contentOf(const Verdict& verdict)
{
    Content content{.headline = verdict.headline.text(),
                    .aside = verdict.isHealthy ? verdict.advice.text() : QString(),
                    .detail = (verdict.isHealthy ? verdict.comparison : verdict.advice).text(),
                    .footnote =
                        (verdict.isHealthy || !verdict.outcome.isEmpty() ? verdict.outcome : verdict.comparison).text(),
                    .fixLabel = verdict.fix ? verdict.fix->label.text() : QString(),
                    .color = verdict.isHealthy ? &Colors::good : &Colors::warning};
    const TimeSplit& split = verdict.split;
    const auto add = [&](const QString& label, double seconds, QColor Colors::*color) {
        if (const int percent = split.total() > 0 ? qRound(100 * seconds / split.total()) : 0; percent > 0)
            content.shares.push_back({label.arg(percentText(percent)), percent, color});
    };
    add(tr("Disk %1"), split.disk, &Colors::error);
    add(tr("Decode %1"), split.decode, &Colors::warning);
    add(tr("Augment %1"), split.augment, &Colors::text);
    add(tr("Copy %1"), split.transfer, &Colors::good);
    add(tr("Compute %1"), split.compute, &Colors::accent);
    add(tr("Launch %1"), split.launch, &Colors::border);
    add(tr("Exchange %1"), split.communication, &Colors::pink);
    add(tr("Validation %1"), split.validation, &Colors::violet);
    add(tr("Saving %1"), split.saving, &Colors::muted);
    return content;
}

int VerdictBanner::textWidth() const
{
    return width() - 2 * kPadding - 6 - (m_fixButton->isHidden() ? 0 : m_fixButton->sizeHint().width() + kPadding);
}

void VerdictBanner::fitDetail()
{
    const int lines = fontMetrics().horizontalAdvance(m_content.detail) > textWidth() ? 2 : 1;
    if (std::exchange(m_detailLines, lines) != lines)
        updateGeometry();
}

void VerdictBanner::resizeEvent(QResizeEvent* /*event*/)
{
    fitDetail();
}

QSize VerdictBanner::sizeHint() const
{
    return {0, fontMetrics().height() * (2 + m_detailLines) + 38};
}

QSize VerdictBanner::minimumSizeHint() const
{
    return sizeHint();
}

void VerdictBanner::paintContent(QPainter& painter, const QRegion& /*dirty*/)
{
    painter.fillRect(0, 0, 4, height(), colors().*m_content.color);
    const QRect inner = rect().adjusted(kPadding + 6, 7, -kPadding, 0);
    QRect line(inner.topLeft(), QSize(textWidth(), fontMetrics().height() + 3));
    const QRect second =
        line.translated(0, line.height()).adjusted(0, 0, 0, (m_detailLines - 1) * fontMetrics().height());
    const QRect bar(inner.left(), second.bottom() + 6, inner.width(), 7);

    const QFont bold = scaledFont(1.08, QFont::DemiBold);
    drawLine(painter, line, m_content.headline, bold, m_content.shares.empty() ? colors().muted : colors().text);
    line.setLeft(line.left() + QFontMetrics(bold).horizontalAdvance(m_content.headline) + kPadding);
    drawLine(painter, line, m_content.aside, font(), colors().muted);
    painter.drawText(second, Qt::TextWordWrap | static_cast<int>(Qt::AlignVCenter),
                     fontMetrics().elidedText(m_content.detail, Qt::ElideRight,
                                              m_detailLines == 1 ? textWidth() : textWidth() * 9 / 5));
    if (m_content.shares.empty())
        painter.fillRect(bar, colors().raised);
    else
        paintShares(painter, bar);
}

void VerdictBanner::paintShares(QPainter& painter, const QRect& bar) const
{
    constexpr int kKey = 7;
    const QFont small = scaledFont(kSmallText);
    const QFontMetrics metrics(small);
    int total = 0;
    for (const Share& share : m_content.shares)
        total += share.percent;

    int done = 0;
    QRect caption(bar.left(), bar.bottom() + 5, bar.width(), metrics.height());
    for (const Share& share : m_content.shares) {
        const int left = bar.width() * done / total;
        done += share.percent;
        const int right = bar.width() * done / total - (done < total ? 2 : 0);
        painter.fillRect(bar.left() + left, bar.top(), right - left, bar.height(), colors().*share.color);

        painter.fillRect(caption.left(), caption.center().y() - kKey / 2, kKey, kKey, colors().*share.color);
        caption.setLeft(caption.left() + kKey + 6);
        drawLine(painter, caption, share.label, small, colors().muted);
        caption.setLeft(caption.left() + metrics.horizontalAdvance(share.label) + kPadding);
    }
    drawLine(painter, caption, withinWidth(m_content.footnote, metrics, caption.width()), small, colors().muted,
             Qt::AlignRight);
}

Readable::Speech VerdictBanner::speech() const
{
    QStringList lines{m_content.headline, m_content.aside, m_content.detail, m_content.footnote};
    QStringList shares;
    for (const Share& share : m_content.shares)
        shares << share.label;
    lines << joinParts(shares);
    lines.removeAll(QString());
    return {QAccessible::StaticText, lines.join(u'\n')};
}

} // namespace stoker::gui
