#include "data/ItemLedger.h"

#include "core/Error.h"
#include "data/SampleOrder.h"

#include <cmath>

namespace stoker::data {

ItemLedger::ItemLedger(const Dataset& dataset)
    : m_dataset(dataset)
    , m_states(dataset.size(), State::Unseen)
{}

qint64 ItemLedger::usableItemOf(quint64 seed, qint64 sample) const
{
    qint64 item = m_dataset.itemOf(seed, sample);
    const std::scoped_lock lock(m_mutex);
    if (m_unusable == m_dataset.size())
        throw Error(Message("None of the training files can be used. %1", m_firstFault), fields::kData);
    for (qint64 attempt = 0; m_states[item] == State::Unusable; ++attempt)
        item = itemOfSample(Random(seed, RandomStream::Substitute, sample).bits(), m_dataset.size(), attempt);
    return item;
}

bool ItemLedger::isUnseen(qint64 item) const
{
    const std::scoped_lock lock(m_mutex);
    return m_states[item] == State::Unseen;
}

bool ItemLedger::isUnusable(qint64 item) const
{
    const std::scoped_lock lock(m_mutex);
    return m_states[item] == State::Unusable;
}

void ItemLedger::noteCached(qint64 item, qint64 bytes)
{
    const std::scoped_lock lock(m_mutex);
    noteDecoded(item, bytes, State::Cached);
}

void ItemLedger::noteUncached(qint64 item, qint64 bytes, const CacheFolder* refuser)
{
    const Message refusal = refuser ? refuser->refusal() : Message();
    const std::scoped_lock lock(m_mutex);
    noteDecoded(item, bytes, State::Decoded);
    m_status.cache.diskRefusal = refusal;
    m_status.cache.isDiskFull = refuser && refuser->isFull();
    if (!refusal.isEmpty() && !std::exchange(m_hasToldOfDisk, true)) {
        m_findings.push_back(
            {Severity::Warning,
             Message("%1 Files that find no room are decoded each time, which is slower and gives the same samples.",
                     refusal)});
    }
}

void ItemLedger::noteEvicted(const std::vector<qint64>& items)
{
    const std::scoped_lock lock(m_mutex);
    for (const qint64 item : items)
        setState(item, State::Decoded);
}

void ItemLedger::reject(qint64 item, const Error& cause)
{
    const std::scoped_lock lock(m_mutex);
    if (m_states[item] == State::Unusable)
        return;
    setState(item, State::Unusable);
    if (++m_unusable == 1)
        m_firstFault = cause.message();
    if (m_unusable <= kMostItemsNamed)
        m_findings.push_back(
            warningAbout(cause, Message("Other samples take its place."), m_dataset.files(item).value(0)));
    else if (m_unusable == kMostItemsNamed + 1)
        m_findings.push_back(
            {Severity::Warning, Message("More training files are unusable. `stoker check` lists them all.")});
}

void ItemLedger::noteSurveyEnded()
{
    const std::scoped_lock lock(m_mutex);
    m_findings.push_back({m_unusable > 0 ? Severity::Warning : Severity::Note,
                          Message("The check of the other training files has ended. Unusable so far: %1 of %2.",
                                  m_unusable, m_dataset.size())});
}

void ItemLedger::book(const LoaderWork& work)
{
    const std::scoped_lock lock(m_mutex);
    m_status.work += work;
}

void ItemLedger::forgetFilling()
{
    const std::scoped_lock lock(m_mutex);
    m_status.work.newlyCached = 0;
}

double ItemLedger::samplesBooked() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status.work.samples;
}

Findings ItemLedger::takeFindings()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_findings, {});
}

LoaderStatus ItemLedger::status() const
{
    const std::scoped_lock lock(m_mutex);
    LoaderStatus status = m_status;
    CacheStatus& cache = status.cache;
    cache.setItems = m_dataset.size() - m_unusable;
    if (m_measuredItems > 0) {
        cache.setBytes = std::llround(static_cast<double>(m_measuredBytes) / static_cast<double>(m_measuredItems)
                                      * static_cast<double>(cache.setItems));
    }
    return status;
}

void ItemLedger::noteDecoded(qint64 item, qint64 bytes, State state)
{
    if (m_states[item] == State::Unusable)
        return;
    if (m_states[item] == State::Unseen) {
        ++m_measuredItems;
        m_measuredBytes += bytes;
    }
    m_status.cache.largestItemBytes = std::max(m_status.cache.largestItemBytes, bytes);
    if (state == State::Cached && m_states[item] != State::Cached)
        m_status.work.newlyCached += 1;
    setState(item, state);
}

void ItemLedger::setState(qint64 item, State state)
{
    m_status.cache.items += (state == State::Cached ? 1 : 0) - (m_states[item] == State::Cached ? 1 : 0);
    m_states[item] = state;
}

} // namespace stoker::data
