#include "app/training/Journal.h"

#include "app/training/RunSetup.h"

namespace stoker::app {

namespace {

template <typename T>
void appendTo(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace

Journal::Journal(Training::Listener listener)
    : m_listener(std::move(listener))
{}

void Journal::tell(const TrainingEvent& event)
{
    const std::scoped_lock lock(m_listenerMutex);
    const auto release = [this] {
        for (const Finding& finding : abridged(std::exchange(m_heldBack, std::nullopt).value_or(Findings())))
            m_listener(finding);
    };
    if (const auto* finding = std::get_if<Finding>(&event); finding && m_heldBack) {
        m_heldBack->push_back(*finding);
        return;
    }
    if (std::holds_alternative<Ended>(event))
        release();
    m_listener(event);
    if (std::holds_alternative<Started>(event))
        release();
}

void Journal::report(const Finding& finding)
{
    tell(finding);
    log(finding);
}

void Journal::reportAtOnce(const Finding& finding)
{
    log(finding);
    passOn(finding);
}

void Journal::passOn(const TrainingEvent& event)
{
    const std::scoped_lock lock(m_listenerMutex);
    m_listener(event);
}

void Journal::log(const Finding& finding)
{
    const std::scoped_lock lock(m_historyMutex);
    m_pending.events.push_back({m_step, EventKind::Log, finding.severity, finding.message});
}

void Journal::log(const Message& message, EventKind kind)
{
    const std::scoped_lock lock(m_historyMutex);
    m_pending.events.push_back({m_step, kind, Severity::Note, message});
}

void Journal::add(const RunEvent& event)
{
    const std::scoped_lock lock(m_historyMutex);
    m_pending.events.push_back(event);
}

void Journal::add(const std::vector<StepRecord>& steps)
{
    const std::scoped_lock lock(m_historyMutex);
    appendTo(m_pending.steps, steps);
    if (!steps.empty())
        m_step = steps.back().step;
}

void Journal::add(const ValidationRecord& validation)
{
    tell(validation);
    const std::scoped_lock lock(m_historyMutex);
    m_pending.validations.push_back(validation);
}

void Journal::setStep(qint64 step)
{
    const std::scoped_lock lock(m_historyMutex);
    m_step = step;
}

HistoryChunk Journal::take()
{
    const std::scoped_lock lock(m_historyMutex);
    return std::exchange(m_pending, {});
}

void Journal::putBack(HistoryChunk chunk)
{
    const std::scoped_lock lock(m_historyMutex);
    appendTo(chunk.steps, m_pending.steps);
    appendTo(chunk.validations, m_pending.validations);
    appendTo(chunk.events, m_pending.events);
    m_pending = std::move(chunk);
}

} // namespace stoker::app
