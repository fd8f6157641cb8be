#include "monitor/ProcessAge.h"

#include <QFile>

#include <unistd.h>

#include <ctime>

namespace stoker::monitor {

std::optional<double> processAge()
{
    QFile file("/proc/self/stat");
    timespec now{};
    if (!file.open(QIODevice::ReadOnly) || ::clock_gettime(CLOCK_BOOTTIME, &now) != 0)
        return std::nullopt;
    // The start time is field 22; field 2 is the program's name in brackets, and may hold spaces.
    const QByteArray fields = file.readAll();
    bool valid = false;
    const double ticks = fields.mid(fields.lastIndexOf(')') + 2).split(' ').value(19).toDouble(&valid);
    if (!valid)
        return std::nullopt;
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9
           - ticks / static_cast<double>(::sysconf(_SC_CLK_TCK));
}

} // namespace stoker::monitor
