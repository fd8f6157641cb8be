#include "gui/pages/Outlook.h"

#include "gui/style/Wording.h"

namespace stoker::gui {

Outlook::Outlook(app::Examination found)
    : examination(std::move(found))
{
    for (const Preview& sample : examination.samples)
        std::ranges::move(toPanels(sample), std::back_inserter(samples));
}

QString Outlook::counts() const
{
    const auto counted = [](const QString& text, qint64 count) {
        return count > 0 ? text.arg(countText(count)) : QString();
    };
    return joinParts({counted(tr("%1 to train on"), examination.usable),
                      counted(tr("%1 to validate"), examination.validation),
                      counted(tr("%1 skipped"), examination.skipped)});
}

void Outlook::showSamplesIn(PictureStrip& strip) const
{
    if (samples.empty())
        strip.setPlaceholder(tr("Samples show here once the data can be read."));
    else
        strip.setPanels(samples, static_cast<int>(samples.size() / examination.samples.size()));
}

} // namespace stoker::gui
