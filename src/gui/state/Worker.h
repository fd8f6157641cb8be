#pragma once

#include "core/Error.h"
#include "core/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace stoker::gui {

/// Runs slow jobs one after another off the GUI thread, and calls back on it.
/// A job must capture values only. Destroying the worker cancels its jobs and waits for them.
class Worker : public QObject {
    Q_OBJECT

public:
    using OnError = std::function<void(const Error&)>;

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// Runs `job(const Progress&)` after the earlier jobs, then `onDone` with its result or `onError`.
    template <typename Job, typename OnDone>
    void append(Job job, OnDone onDone, OnError onError)
    {
        submit(
            [job = std::move(job), onDone = std::move(onDone)](const Progress& progress) -> Delivery {
                if constexpr (std::is_void_v<decltype(job(progress))>) {
                    job(progress);
                    return onDone;
                } else {
                    return [onDone, result = job(progress)] { onDone(result); };
                }
            },
            std::move(onError));
    }

    /// The same, for a job that makes the earlier ones pointless.
    template <typename Job, typename OnDone>
    void replace(Job job, OnDone onDone, OnError onError)
    {
        cancel();
        append(std::move(job), std::move(onDone), std::move(onError));
    }

    /// Asks all jobs so far to stop. None of them will call back.
    void cancel();
    /// Cancels, and deletes `owner`, which holds this worker, once that need not wait for a job.
    void retire(QObject* owner);

    [[nodiscard]] bool isBusy() const { return m_pending > 0; }

Q_SIGNALS:
    void busyChanged(bool busy);
    void progressed(int percent);

private:
    using Delivery = std::function<void()>;

    void submit(std::function<Delivery(const Progress&)> job, OnError onError);
    /// Thread-safe. Calls `delivery` on the GUI thread, unless the job has been cancelled by then.
    void deliver(const std::stop_token& stop, Delivery delivery);
    void setPending(int pending);

    std::stop_source m_stop;
    int m_pending = 0;
    QThreadPool m_pool;
};

} // namespace stoker::gui
