#include "app/training/EventWriter.h"

#include "workspace/EventMirror.h"

#include <condition_variable>

namespace stoker::app {

std::jthread startEventWriter(const workspace::RunFolder& run, Journal& journal)
{
    return std::jthread([run, &journal](const std::stop_token& stop) {
        constexpr std::chrono::seconds kInterval(2);
        constexpr std::chrono::seconds kRestAfterFailure(60);
        std::mutex mutex;
        std::condition_variable_any never;
        std::unique_lock lock(mutex);
        std::optional<workspace::EventMirror> mirror;
        for (bool isLast = false, isFailing = false; !isLast;) {
            isLast = never.wait_for(lock, stop, isFailing ? kRestAfterFailure : kInterval,
                                    [&] { return stop.stop_requested(); });
            try {
                if (!mirror)
                    mirror.emplace(run, run.eventsFolder());
                mirror->catchUp();
                isFailing = false;
            } catch (const std::exception&) {
                mirror.reset();
                if (!std::exchange(isFailing, true))
                    journal.report(
                        {Severity::Warning, Message("TensorBoard's events are behind, and training goes on. %1",
                                                    currentError().message())});
            }
        }
    });
}

} // namespace stoker::app
