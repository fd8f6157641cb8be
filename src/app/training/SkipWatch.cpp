#include "app/training/SkipWatch.h"

#include "engine/EngineSettings.h"

namespace stoker::app {
namespace {

constexpr int kMostSkipsInARow = 10;
/// Looking for the layer costs a forward pass, and the same cause would only fill the terminal.
constexpr qint64 kMostSkipsExplained = 20;
constexpr qsizetype kMostItemsNamed = 64;

} // namespace

SkipWatch::SkipWatch(OpenRun& run, Journal& journal)
    : m_run(run)
    , m_journal(journal)
{}

void SkipWatch::add(const StepRecord& step)
{
    m_inARow = step.skipped ? m_inARow + 1 : 0;
    if (!step.skipped)
        return;
    QStringList terms;
    for (const auto& [name, value] : step.terms) {
        if (!std::isfinite(value))
            terms << name;
    }
    const Message cause = terms.isEmpty() ? Message("the gradient") : Message("the loss term %1", terms.join(", "));
    QStringList items = m_run.trainer->itemsOf(step.step);
    if (items.size() > kMostItemsNamed)
        items = items.first(kMostItemsNamed) << "…";
    const bool explained = ++m_inAll <= kMostSkipsExplained;
    const Message skipped("Step %1 was skipped: %2 was not finite%3. Its batch held %4.", step.step, cause,
                          explained && m_inARow == 1 ? whereItBegan(step.step) : Message(), items.join(", "));
    if (explained)
        m_journal.report({Severity::Warning, skipped});
    else
        m_journal.add(RunEvent{step.step, EventKind::Log, Severity::Warning, skipped});
}

void SkipWatch::throwIfHopeless() const
{
    if (m_inARow < kMostSkipsInARow)
        return;
    const QString& key = engine::kLearningRate.spec.key;
    throw Error(Message("The loss or its gradient was not finite %1 times in a row. None of those updates was applied, "
                        "and the state before them is saved. If the files named above are sound, resume an earlier "
                        "checkpoint (RUN@STEP) with a lower %2.",
                        m_inARow, key),
                key);
}

Message SkipWatch::whereItBegan(qint64 step)
{
    try {
        const std::optional<engine::BadLayer> bad = m_run.trainer->findBadLayer(step);
        if (!bad)
            return {};
        return bad->layer.isEmpty() ? Message(", from before the first layer (%1)", bad->operation)
                                    : Message(", from the layer %1 on (%2)", bad->layer, bad->operation);
    } catch (const std::exception&) {
        return {}; // The rest of the warning is worth having without it.
    }
}

} // namespace stoker::app
