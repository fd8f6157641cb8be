#pragma once

#include "core/RunHistory.h"
#include "core/Stopwatch.h"

#include <ATen/core/Tensor.h>

#include <deque>
#include <memory>

namespace stoker::engine {

/// Follows steps from their launch to their end on the device. Their figures come to the host behind them, so every
/// step is recorded and timed on the device's own clock, and the device never waits for the host to read one.
class StepsInFlight {
public:
    explicit StepsInFlight(at::Device device);

    // For each step, in this order.
    void beginWaitingForData();
    void beginTransfer();
    void beginComputing();
    /// Runs an exchange with other processes, any number of times, and books its time.
    void exchanging(const std::function<void()>& exchange);
    /// `record` has the step and its rate; the rest is filled in from `figures` when they arrive.
    void launched(const StepRecord& record, const at::Tensor& figures, const QStringList& termNames);

    /// For data that the next step will find ready. It counts as part of that step.
    void addEarlierWait(double seconds) { m_earlierWaitSeconds += seconds; }
    /// Time from the last step until now belongs to no step.
    void skipIdleTime() { m_next = {}; }

    /// The steps that have ended. It waits only if the host is far ahead.
    [[nodiscard]] std::vector<StepRecord> takeEnded();
    /// Waits for all. Time from here to the next step belongs to no step.
    [[nodiscard]] std::vector<StepRecord> drain();

private:
    class Moment;
    struct Flight {
        std::shared_ptr<Moment> start = {};
        std::shared_ptr<Moment> dataReady = {};
        std::shared_ptr<Moment> transferred = {};
        std::shared_ptr<Moment> end = {};
        std::vector<std::pair<std::shared_ptr<Moment>, std::shared_ptr<Moment>>> exchanges = {};
        double hostExchangeSeconds = 0;
        double hostWaitSeconds = 0;
        double earlierWaitSeconds = 0;
        bool hadBacklog = false; ///< When its launch began.
        StepRecord record = {};
        at::Tensor figures = {};
        QStringList termNames = {};
    };

    [[nodiscard]] std::vector<StepRecord> take(std::size_t mostLeft);

    at::Device m_device;
    Flight m_next;
    double m_earlierWaitSeconds = 0;
    Stopwatch m_hostClock;
    std::deque<Flight> m_flights;
};

} // namespace stoker::engine
