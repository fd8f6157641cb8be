#include "cli/Console.h"

#include "cli/Json.h"
#include "cli/Text.h"
#include "core/Error.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>

namespace stoker::cli {
namespace {

constexpr auto kEraseLine = "\r\x1b[K";

/// On failure, errno says why.
bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes = bytes.sliced(written);
        } else if (errno == EAGAIN) {
            pollfd request{.fd = descriptor, .events = POLLOUT};
            ::poll(&request, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

void writeOutput(QByteArrayView bytes)
{
    if (!writeAll(STDOUT_FILENO, bytes)) {
        const QString reason = qt_error_string(errno);
        throw StorageError(Message("Cannot write the output: %1.", reason));
    }
}

int terminalColumns()
{
    constexpr int kUsualColumns = 80;
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualColumns;
}

Message labelled(const Finding& finding)
{
    const bool namesFile = finding.message.text().contains(finding.file);
    Message message = namesFile ? finding.message : Message("%1: %2", finding.file, finding.message);
    switch (finding.severity) {
    case Severity::Error:
        return Message("Error: %1", message);
    case Severity::Warning:
        return Message("Warning: %1", message);
    case Severity::Note:
        break;
    }
    return message;
}

} // namespace

/// mpirun gives its processes a terminal, wherever its own output goes.
Console::Console()
    : m_isTerminal(::isatty(STDOUT_FILENO) == 1 && qgetenv("TERM") != "dumb"
                   && !qEnvironmentVariableIsSet("OMPI_COMM_WORLD_SIZE"))
{}

void Console::print(const QString& line)
{
    print(QStringList{line});
}

void Console::print(const QStringList& lines)
{
    QByteArray bytes;
    for (const QString& line : lines)
        bytes += printable(line).toUtf8() + '\n';
    clearStatus();
    writeOutput(bytes);
}

void Console::print(const QJsonObject& object)
{
    print(jsonLine(object));
}

void Console::showStatus(QStringList parts)
{
    if (!m_isTerminal)
        return;
    // Some terminals wrap as soon as the last column is written.
    const int columns = terminalColumns() - 1;
    while (parts.size() > 1 && displayWidth(printable(parts.join(kSeparator))) > columns)
        parts.removeLast();
    writeOutput(kEraseLine + fitted(printable(parts.join(kSeparator)), columns).toUtf8());
    m_showsStatus = true;
}

void Console::clearStatus()
{
    if (std::exchange(m_showsStatus, false))
        writeAll(STDOUT_FILENO, kEraseLine);
}

void Console::report(const Finding& finding)
{
    clearStatus();
    writeAll(STDERR_FILENO, printable(labelled(finding).text()).toUtf8() + '\n');
}

} // namespace stoker::cli
