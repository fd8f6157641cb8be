#pragma once

#include "core/Activity.h"
#include "core/RunStatus.h"
#include "engine/team/Link.h"

#include <QJsonObject>

#include <ATen/core/Tensor.h>

#include <atomic>
#include <functional>
#include <mutex>
#include <stop_token>

namespace stoker::engine {

struct Compute;

/// What the leader tells the others to do.
enum class Order { None, Open, Adopt, Step, Close, Leave };

struct Instruction {
    Order order = Order::None;
    QJsonObject details = {};
};

/// Another process could not do its part, so what all were doing is void.
class Abandoned : public Error {
public:
    enum class Cause { Late, Storage, Stop, Failure };

    Abandoned(Message message, QString field, Cause cause)
        : Error(std::move(message), std::move(field))
        , m_cause(cause)
    {}

    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

/// The processes that train one run. The leader is an ordinary trainer, which decides and writes everything. The others
/// follow its orders, so they cannot disagree with it.
///
/// Processes wait for each other only at a meeting, where each hands in a note. All meetings are alike. So one that
/// fails anywhere says so at its next, whatever the others came for, and they throw Abandoned. One thread calls a team,
/// but where it says otherwise.
class Team {
public:
    /// Joins the others, and takes its share of a machine's cores. Make it before any other thread. Throws Error.
    Team();
    /// The leader's sends the others home.
    ~Team();
    Q_DISABLE_COPY_MOVE(Team)

    /// How many processes a launcher such as mpirun or srun has started together with this one; 1 without a launcher.
    [[nodiscard]] static int launchedCount();
    /// Set if a launcher has started several and does not connect them.
    [[nodiscard]] static Message whyAlone();
    /// That of this process, or null. MPI allows only one.
    [[nodiscard]] static Team* joined();

    [[nodiscard]] const Seat& seat() const { return m_seat; }
    [[nodiscard]] bool leads() const { return m_seat.rank == 0; }
    /// Those that every process has cores for. Equal numbers keep their states equal to the last bit.
    [[nodiscard]] int computeThreads() const { return m_computeThreads; }

    /// For a failure that leaves the others waiting where no meeting can reach them, as inside an exchange. It prints
    /// the exception being handled and ends this process, and so in the end all.
    [[noreturn]] void abort() const;

    // For the leader.
    void order(const Instruction& instruction);
    /// For an order that holds whatever has gone wrong. Never throws.
    void insist(Order order);
    /// Orders a step and takes its own part of it, again if another's data is late. Throws the failure of any.
    void lead(const std::function<void()>& step, const std::stop_token& stop);
    /// Whether a step was cancelled because another process got a signal.
    [[nodiscard]] bool wasSignalled() const { return m_wasSignalled; }
    /// As each last described itself. Thread-safe, as is the next.
    [[nodiscard]] std::vector<MemberStatus> members() const;
    [[nodiscard]] Findings takeFindings();

    // For the others.
    [[nodiscard]] Instruction awaitOrder();
    void report(Abandoned::Cause cause, const Error& error);
    /// Both go with the next note. Thread-safe.
    void post(const MemberStatus& status);
    void post(const Findings& findings);

    // For all at once.
    /// Waits until all have opened the run, and connects their devices. Throws Error if those do not go together.
    void assemble(const Compute& compute);
    void disband() { m_deviceSum = {}; }
    /// Gives all the leader's values.
    void share(const std::map<std::string, at::Tensor>& tensors);
    /// In place, and in the order of the device's other work.
    void sum(const at::Tensor& floats);

private:
    [[nodiscard]] std::vector<QJsonObject> gather(const QJsonObject& own);
    /// Returns the leader's note.
    QJsonObject meet(QJsonObject note = {});
    [[nodiscard]] std::optional<Activity> waitingForOthers() const;
    /// Runs what all have begun together, and none can leave.
    void commit(const std::function<void()>& work) const;

    std::unique_ptr<Link> m_link;
    Seat m_seat;
    int m_computeThreads = 1;
    std::atomic<bool> m_wasSignalled = false;
    std::function<void(const at::Tensor&)> m_deviceSum; ///< Without it, values go through the host.

    mutable std::mutex m_mutex;
    std::vector<MemberStatus> m_members;
    std::optional<MemberStatus> m_posted;
    Findings m_findings;
};

} // namespace stoker::engine
