#include "gui/widgets/VerdictBanner.h"

#include "gui/style/Wording.h"

#include <QPainter>

namespace stoker::gui {

VerdictBanner::VerdictBanner(QWidget* parent)
    : Card(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setVerdict(std::nullopt);
}

void VerdictBanner::setVerdict(const std::optional<Verdict>& verdict)
{
    const Content content = verdict ? contentOf(*verdict) : Content{.headline = tr("Measuring where the time goes…")};
    if (content == m_content)
        return;
    m_content = content;
    const QString words = (content.headline + u' ' + content.advice).trimmed();
    setToolTip(plainToolTip(words));
    setAccessibleDescription(words);
    update();
}

VerdictBanner::Content VerdictBanner::contentOf(const Verdict& verdict)
{
    Content content{.headline = verdict.headline.text(),
                    .advice = verdict.advice.text(),
                    .color = verdict.bottleneck == Bottleneck::Compute ? &Colors::good : &Colors::warning};
    const TimeSplit& split = verdict.split;
    const auto add = [&](const QString& label, double seconds, QColor Colors::*color) {
        if (const int percent = split.total() > 0 ? qRound(100 * seconds / split.total()) : 0; percent > 0)
            content.shares.push_back({label.arg(percentText(percent)), percent, color});
    };
    add(tr("Waiting for data %1"), split.waiting, &Colors::warning);
    add(tr("Compute %1"), split.compute, &Colors::accent);
    add(tr("Validation %1"), split.validation, &Colors::violet);
    add(tr("Saving %1"), split.saving, &Colors::muted);
    return content;
}

QSize VerdictBanner::sizeHint() const
{
    return {0, fontMetrics().height() * 2 + 42};
}

void VerdictBanner::paintContent(QPainter& painter, const QRegion& /*dirty*/)
{
    painter.fillRect(0, 0, 4, height(), colors().*m_content.color);

    QRect line(kPadding + 6, 10, width() - 2 * kPadding - 6, fontMetrics().height() + 4);
    const QRect bar(line.left(), line.bottom() + 8, line.width(), 7);
    const QFont bold = scaledFont(1.08, QFont::DemiBold);
    drawLine(painter, line, m_content.headline, bold, m_content.shares.empty() ? colors().muted : colors().text);
    line.setLeft(line.left() + QFontMetrics(bold).horizontalAdvance(m_content.headline) + kPadding);
    drawLine(painter, line, m_content.advice, font(), colors().muted);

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
    QRect caption(bar.left(), bar.bottom() + 7, bar.width(), metrics.height());
    for (const Share& share : m_content.shares) {
        const int left = bar.width() * done / total;
        done += share.percent;
        const int right = bar.width() * done / total - (done < total ? 2 : 0);
        painter.fillRect(bar.left() + left, bar.top(), right - left, bar.height(), colors().*share.color);

        painter.fillRect(caption.left(), caption.center().y() - kKey / 2, kKey, kKey, colors().*share.color);
        caption.setLeft(caption.left() + kKey + 6);
        drawLine(painter, caption, share.label, small, colors().muted);
        caption.setLeft(caption.left() + metrics.horizontalAdvance(share.label) + kPadding + 4);
    }
}

} // namespace stoker::gui
