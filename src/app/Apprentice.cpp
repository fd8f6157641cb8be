#include "app/Apprentice.h"

#include "app/process/Wire.h"
#include "core/Signals.h"
#include "engine/team/Team.h"
#include "workspace/Json.h"
#include "workspace/Mailbox.h"

#include <QFile>

#include <poll.h>
#include <unistd.h>

namespace stoker::app {

namespace {

class InputLines {
public:
    /// Waits for a moment at most.
    [[nodiscard]] std::optional<QByteArray> next()
    {
        constexpr int kPatienceMs = 50;
        if (pollfd input{.fd = m_hasEnded ? -1 : STDIN_FILENO, .events = POLLIN};
            !m_bytes.contains('\n') && ::poll(&input, 1, kPatienceMs) > 0) {
            std::array<char, 65536> block{};
            const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
            m_bytes.append(block.data(), std::max<ssize_t>(count, 0));
            m_hasEnded = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        }
        const qsizetype end = m_bytes.indexOf('\n');
        return end < 0 ? std::nullopt : std::optional(std::exchange(m_bytes, m_bytes.mid(end + 1)).left(end));
    }

    /// Thread-safe.
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

private:
    QByteArray m_bytes;
    std::atomic<bool> m_hasEnded = false;
};

} // namespace

void trainForParent(const QString& workspacePath)
{
    std::atomic<bool> isSignalled = false;
    const SignalWatcher signals([&](int signal) { isSignalled = isSignalled || signal != SIGHUP; });
    InputLines input;
    std::optional<QByteArray> line;
    while (!line && !input.hasEnded())
        line = input.next();
    if (!line)
        return;

    QFile output;
    output.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered);
    std::atomic<bool> hasEnded = false;
    Training training(workspacePath, requestFromJson(workspace::parseJsonObject(QString::fromUtf8(*line))),
                      [&](TrainingEvent event) {
                          auto* ended = std::get_if<Ended>(&event);
                          if (const engine::Team* team = engine::Team::joined(); ended)
                              ended->wasSignalled = isSignalled || (team && team->wasSignalled());
                          // mpirun kills its processes after a few writes that nobody reads.
                          if (!input.hasEnded())
                              output.write(eventToLine(event));
                          if (ended)
                              hasEnded = true;
                      });
    while (!hasEnded) {
        line = input.next();
        if (const std::optional<Request> request = line ? workspace::requestFromLine(*line) : std::nullopt)
            training.send(*request);
        if (isSignalled || input.hasEnded())
            training.send({Command::Stop});
    }
}

} // namespace stoker::app
