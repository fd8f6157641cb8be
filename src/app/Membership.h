#pragma once

#include <memory>

namespace stoker::app {

/// This process's part in a run that mpirun or srun has started on several. The one that leads trains as it would by
/// itself, and its Training takes the others along.
class Membership {
public:
    /// Joins the others, if there are any. Make it before any other thread. Throws Error.
    Membership();
    ~Membership();

    /// True for a process that is by itself.
    [[nodiscard]] bool leads() const;
    /// For any other: takes part until the leader ends. SIGINT and SIGTERM ask that to save and stop. Throws Error if
    /// the leader is lost.
    void follow();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace stoker::app
