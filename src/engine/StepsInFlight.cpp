#include "engine/StepsInFlight.h"

#include "core/Error.h"
#include "engine/Step.h"

#include <c10/core/Event.h>
#include <c10/core/impl/VirtualGuardImpl.h>

namespace stoker::engine {

/// The point that a device's work has been queued up to. The CPU has no queue, so there it is now.
class StepsInFlight::Moment {
public:
    explicit Moment(at::Device device)
    {
        if (!device.is_cpu()) {
            m_event.emplace(device.type(), c10::EventFlag::BACKEND_DEFAULT)
                .record(c10::impl::VirtualGuardImpl(device.type()).getStream(device));
        }
    }

    [[nodiscard]] bool hasPassed() const { return !m_event || m_event->query(); }

    void wait() const
    {
        if (m_event)
            m_event->synchronize();
    }

    /// Both must have passed.
    [[nodiscard]] double secondsUntil(const Moment& later) const
    {
        return m_event && later.m_event ? m_event->elapsedTime(*later.m_event) / 1000
                                        : m_time.secondsUntil(later.m_time);
    }

private:
    Stopwatch m_time;
    std::optional<c10::Event> m_event;
};

StepsInFlight::StepsInFlight(at::Device device)
    : m_device(device)
{}

void StepsInFlight::beginWaitingForData()
{
    if (!m_next.start)
        m_next.start = std::make_shared<Moment>(m_device);
    m_hostClock = {};
}

void StepsInFlight::beginTransfer()
{
    m_next.hostWaitSeconds = m_hostClock.seconds();
    m_next.dataReady = std::make_shared<Moment>(m_device);
}

void StepsInFlight::beginComputing()
{
    m_next.hadBacklog = !m_next.start->hasPassed();
    m_next.transferred = std::make_shared<Moment>(m_device);
    m_hostClock = {};
}

void StepsInFlight::exchanging(const std::function<void()>& exchange)
{
    const Stopwatch clock;
    const auto begun = std::make_shared<Moment>(m_device);
    const auto book = [&] {
        m_next.exchanges.emplace_back(begun, std::make_shared<Moment>(m_device));
        m_next.hostExchangeSeconds += clock.seconds();
    };
    try {
        exchange();
    } catch (const Error&) {
        book(); // The step may be tried again.
        throw;
    }
    book();
}

void StepsInFlight::launched(const StepRecord& record, const at::Tensor& figures, const QStringList& termNames)
{
    m_next.record = record;
    m_next.record.launchSeconds =
        m_device.is_cpu() || m_next.hadBacklog ? 0 : std::max(m_hostClock.seconds() - m_next.hostExchangeSeconds, 0.0);
    m_next.earlierWaitSeconds = std::exchange(m_earlierWaitSeconds, 0);
    m_next.termNames = termNames;
    m_next.figures = figures.to(at::kCPU, /*non_blocking=*/true);
    m_next.end = std::make_shared<Moment>(m_device);
    m_flights.push_back(std::exchange(m_next, {.start = m_next.end}));
}

std::vector<StepRecord> StepsInFlight::takeEnded()
{
    // Enough to hide the host's hiccups from the device, and few enough for Stop to be prompt.
    constexpr std::size_t kMostInFlight = 8;
    return take(kMostInFlight);
}

std::vector<StepRecord> StepsInFlight::drain()
{
    m_next = {};
    return take(0);
}

std::vector<StepRecord> StepsInFlight::take(std::size_t mostLeft)
{
    std::vector<StepRecord> records;
    while (!m_flights.empty() && (m_flights.size() > mostLeft || m_flights.front().end->hasPassed())) {
        Flight& flight = m_flights.front();
        flight.end->wait();
        const float* figures = flight.figures.const_data_ptr<float>();
        StepRecord& record = records.emplace_back(std::move(flight.record));
        record.loss = figures[LossFigure];
        record.skipped = figures[SkippedFigure] > 0;
        for (qsizetype term = 0; term < flight.termNames.size(); ++term)
            record.terms[flight.termNames[term]] = figures[FirstTermFigure + term];
        record.seconds = flight.earlierWaitSeconds + flight.start->secondsUntil(*flight.end);
        // Only while both the host and the device stood idle was the data late.
        record.waitSeconds =
            flight.earlierWaitSeconds + std::min(flight.start->secondsUntil(*flight.dataReady), flight.hostWaitSeconds);
        record.transferSeconds = m_device.is_cpu() ? 0 : flight.dataReady->secondsUntil(*flight.transferred);
        record.launchSeconds = std::min(record.launchSeconds, flight.transferred->secondsUntil(*flight.end));
        for (const auto& [begun, ended] : flight.exchanges)
            record.exchangeSeconds += begun->secondsUntil(*ended);
        m_flights.pop_front();
    }
    return records;
}

} // namespace stoker::engine
