#include "gui/pages/GaugeFaces.h"

#include "gui/style/Wording.h"

#include <QLocale>

namespace stoker::gui {

Gauge::Face GaugeFaces::gpu(const RunStatus& status)
{
    const SystemSample& system = status.system;
    const auto rounded = [](const QString& text, std::optional<double> value) {
        return value ? text.arg(qRound(*value)) : QString();
    };
    return load(system.gpuPercent,
                {memory(system.gpuMemoryUsed, system.gpuMemoryTotal),
                 joinParts({rounded(tr("%1 °C"), system.gpuCelsius), rounded(tr("%1 W"), system.gpuWatts)})},
                &Colors::accent);
}

Gauge::Face GaugeFaces::cpu(const RunStatus& status)
{
    const SystemSample& system = status.system;
    const QString cores =
        system.cores == 1 ? tr("1 core") : tr("%1 cores").arg(QLocale().toString(system.cores, 'g', 4));
    const int workers = status.loader.workers;
    const QString loaders = workers == 1 ? tr("1 loader thread") : tr("%1 loader threads").arg(workers);
    return load(system.cpuPercent,
                {joinParts({system.cores > 0 ? cores : QString(), workers > 0 ? loaders : QString()}),
                 memory(system.memoryUsed, system.memoryLimit)},
                &Colors::good);
}

Gauge::Face GaugeFaces::queue(const RunStatus& status)
{
    const LoaderStatus& loader = status.loader;
    if (loader.cache.deviceBytes > 0)
        return {.lines = {tr("No queue: the data stays on the GPU"), describe(loader.cache).text()}};
    if (loader.capacity <= 0)
        return {.lines = {tr("Not loading yet")}};
    // The trainer has nearly always just taken a batch, so one short is full.
    const bool empty = loader.ready == 0;
    const bool full = !empty && loader.ready >= loader.capacity - 1;
    return {.share = static_cast<double>(loader.ready) / loader.capacity,
            .figure = tr("%1 / %2").arg(loader.ready).arg(loader.capacity),
            .lines = {empty  ? tr("Empty: waiting for data")
                      : full ? tr("Full: data keeps up")
                             : tr("Part full: no waiting"),
                      cache(loader)},
            .color = empty ? &Colors::warning : &Colors::violet};
}

QString GaugeFaces::cache(const LoaderStatus& loader)
{
    const CacheStatus& cache = loader.cache;
    const QString hits = loader.hitRate ? tr("%1 hits").arg(percentText(100 * *loader.hitRate)) : QString();
    const qint64 rate = qRound64(loader.readBytesPerSecond.value_or(0));
    if (rate > 0)
        return joinParts({cache.isOn ? hits : tr("No cache"), tr("Disk %1/s").arg(toText(ByteCount{rate}))});
    return cache.isOn ? joinParts(
               {tr("Cache %1").arg(toText(ByteCount{std::min(cache.memoryBytes + cache.diskBytes, cache.setBytes)})),
                hits})
                      : tr("Cache off");
}

Gauge::Face GaugeFaces::load(const Reading& percent, QStringList lines, QColor Colors::*color)
{
    if (!percent.value)
        lines.prepend(percent.whyUnavailable.isEmpty() ? tr("Not measured yet") : percent.whyUnavailable.text());
    lines.removeAll(QString());
    if (!percent.value)
        return {.lines = lines};
    return {.share = *percent.value / 100, .figure = percentText(*percent.value), .lines = lines, .color = color};
}

QString GaugeFaces::memory(std::optional<qint64> used, std::optional<qint64> limit)
{
    if (!used)
        return {};
    const QString amount = toText(ByteCount{*used});
    return limit ? tr("Memory %1 of %2").arg(amount, toText(ByteCount{*limit})) : tr("Memory %1").arg(amount);
}

} // namespace stoker::gui
