#include "gui/state/Worker.h"

namespace stoker::gui {

Worker::Worker(QObject* parent)
    : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    m_stop.request_stop();
    m_pool.waitForDone();
}

void Worker::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    setPending(0);
}

void Worker::retire(QObject* owner)
{
    cancel();
    append([](const Progress&) {}, [owner] { owner->deleteLater(); }, {});
}

void Worker::submit(std::function<Delivery(const Progress&)> job, OnError onError)
{
    setPending(m_pending + 1);
    m_pool.start([this, stop = m_stop.get_token(), job = std::move(job), onError = std::move(onError)] {
        if (stop.stop_requested())
            return;
        std::atomic<int> reported = -1;
        const auto report = [&](qint64 done, qint64 total) {
            const int percent = total > 0 ? static_cast<int>(100 * done / total) : 0;
            if (reported.exchange(percent) != percent)
                deliver(stop, [this, percent] { Q_EMIT progressed(percent); });
        };
        Delivery outcome;
        try {
            outcome = job(Progress{.stop = stop, .listener = report});
        } catch (...) {
            outcome = [onError, error = currentError()] { onError(error); };
        }
        deliver(stop, [this, outcome = std::move(outcome)] {
            setPending(m_pending - 1);
            outcome();
        });
    });
}

void Worker::deliver(const std::stop_token& stop, Delivery delivery)
{
    QMetaObject::invokeMethod(
        this,
        [stop, delivery = std::move(delivery)] {
            if (!stop.stop_requested())
                delivery();
        },
        Qt::QueuedConnection);
}

void Worker::setPending(int pending)
{
    const bool wasBusy = isBusy();
    m_pending = pending;
    if (isBusy() != wasBusy)
        Q_EMIT busyChanged(isBusy());
}

} // namespace stoker::gui
