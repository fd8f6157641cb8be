#include "workspace/LiveFormat.h"

#include "workspace/EnumKeys.h"
#include "workspace/Json.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>

namespace stoker::workspace {
namespace {

constexpr auto kPhaseKeys = std::to_array<EnumKey<Phase>>({
    {Phase::Preparing, "preparing"},
    {Phase::ReadingData, "reading_data"},
    {Phase::Training, "training"},
    {Phase::Validating, "validating"},
    {Phase::Saving, "saving"},
    {Phase::Paused, "paused"},
    {Phase::Released, "released"},
});

constexpr auto kBottleneckKeys = std::to_array<EnumKey<Bottleneck>>({
    {Bottleneck::Disk, "disk"},
    {Bottleneck::Decode, "decode"},
    {Bottleneck::Augment, "augment"},
    {Bottleneck::Compute, "compute"},
    {Bottleneck::Saving, "saving"},
    {Bottleneck::Validation, "validation"},
});

constexpr auto kObstacleKeys = std::to_array<EnumKey<Obstacle>>({
    {Obstacle::RunDisk, "run_disk"},
    {Obstacle::DataDisk, "data_disk"},
    {Obstacle::Stall, "stall"},
});

constexpr auto kRoleKeys = std::to_array<EnumKey<PanelRole>>({
    {PanelRole::Input, "input"},
    {PanelRole::Baseline, "baseline"},
    {PanelRole::Output, "output"},
    {PanelRole::Truth, "truth"},
});

QJsonObject readingToJson(const Reading& reading)
{
    return {{"value", numberToJson(reading.value)}, {"why_unavailable", reading.whyUnavailable.toJson()}};
}

Reading readingFromJson(const QJsonValue& json)
{
    return {.value = numberFromJson(json["value"]),
            .whyUnavailable = Message::fromJson(json["why_unavailable"].toObject())};
}

QJsonObject systemToJson(const SystemSample& system)
{
    return {{"cpu_percent", readingToJson(system.cpuPercent)},
            {"cores", system.cores},
            {"memory_used", integerToJson(system.memoryUsed)},
            {"memory_limit", integerToJson(system.memoryLimit)},
            {"gpu_percent", readingToJson(system.gpuPercent)},
            {"gpu_memory_used", integerToJson(system.gpuMemoryUsed)},
            {"gpu_memory_total", integerToJson(system.gpuMemoryTotal)},
            {"gpu_celsius", numberToJson(system.gpuCelsius)},
            {"gpu_watts", numberToJson(system.gpuWatts)}};
}

SystemSample systemFromJson(const QJsonValue& json)
{
    return {.cpuPercent = readingFromJson(json["cpu_percent"]),
            .cores = json["cores"].toDouble(),
            .memoryUsed = integerFromJson(json["memory_used"]),
            .memoryLimit = integerFromJson(json["memory_limit"]),
            .gpuPercent = readingFromJson(json["gpu_percent"]),
            .gpuMemoryUsed = integerFromJson(json["gpu_memory_used"]),
            .gpuMemoryTotal = integerFromJson(json["gpu_memory_total"]),
            .gpuCelsius = numberFromJson(json["gpu_celsius"]),
            .gpuWatts = numberFromJson(json["gpu_watts"])};
}

QJsonObject loaderToJson(const LoaderStatus& loader)
{
    return {{"ready", loader.ready},
            {"capacity", loader.capacity},
            {"workers", loader.workers},
            {"cache_enabled", loader.cacheEnabled},
            {"cached_bytes", loader.cachedBytes},
            {"read_seconds", loader.readSeconds},
            {"decode_seconds", loader.decodeSeconds},
            {"augment_seconds", loader.augmentSeconds}};
}

LoaderStatus loaderFromJson(const QJsonValue& json)
{
    return {.ready = json["ready"].toInt(),
            .capacity = json["capacity"].toInt(),
            .workers = json["workers"].toInt(),
            .cacheEnabled = json["cache_enabled"].toBool(true),
            .cachedBytes = json["cached_bytes"].toInteger(),
            .readSeconds = json["read_seconds"].toDouble(),
            .decodeSeconds = json["decode_seconds"].toDouble(),
            .augmentSeconds = json["augment_seconds"].toDouble()};
}

QJsonValue verdictToJson(const std::optional<Verdict>& verdict)
{
    if (!verdict)
        return QJsonValue::Null;
    return QJsonObject{{"bottleneck", keyOf(kBottleneckKeys, verdict->bottleneck)},
                       {"headline", verdict->headline.toJson()},
                       {"advice", verdict->advice.toJson()},
                       {"waiting", verdict->split.waiting},
                       {"compute", verdict->split.compute},
                       {"saving", verdict->split.saving},
                       {"validation", verdict->split.validation}};
}

std::optional<Verdict> verdictFromJson(const QJsonValue& json)
{
    const std::optional<Bottleneck> bottleneck = valueOf(kBottleneckKeys, json["bottleneck"].toString());
    if (!bottleneck)
        return std::nullopt;
    return Verdict{.bottleneck = *bottleneck,
                   .headline = Message::fromJson(json["headline"].toObject()),
                   .advice = Message::fromJson(json["advice"].toObject()),
                   .split = {.waiting = json["waiting"].toDouble(),
                             .compute = json["compute"].toDouble(),
                             .saving = json["saving"].toDouble(),
                             .validation = json["validation"].toDouble()}};
}

QJsonValue alertToJson(const std::optional<Alert>& alert)
{
    if (!alert)
        return QJsonValue::Null;
    return QJsonObject{{"obstacle", keyOf(kObstacleKeys, alert->obstacle)}, {"message", alert->message.toJson()}};
}

std::optional<Alert> alertFromJson(const QJsonValue& json)
{
    const std::optional<Obstacle> obstacle = valueOf(kObstacleKeys, json["obstacle"].toString());
    return obstacle ? std::optional(Alert{*obstacle, Message::fromJson(json["message"].toObject())}) : std::nullopt;
}

QCborMap panelToCbor(const PreviewPanel& panel)
{
    return {{"role", keyOf(kRoleKeys, panel.role)},  {"label", encodeMessage(panel.label)},
            {"detail", encodeMessage(panel.detail)}, {"width", panel.picture.width},
            {"height", panel.picture.height},        {"rgb", panel.picture.rgb}};
}

PreviewPanel panelFromCbor(const QCborValue& cbor)
{
    constexpr qint64 kChannels = 3;
    Picture picture{.width = static_cast<int>(cbor["width"].toInteger()),
                    .height = static_cast<int>(cbor["height"].toInteger()),
                    .rgb = cbor["rgb"].toByteArray()};
    const bool isWhole = picture.width > 0 && qint64{picture.width} * picture.height == picture.rgb.size() / kChannels;
    return {.role = valueOf(kRoleKeys, cbor["role"].toString()).value_or(PanelRole::Output),
            .label = decodeMessage(cbor["label"].toString()),
            .picture = isWhole ? std::move(picture) : Picture(),
            .detail = decodeMessage(cbor["detail"].toString())};
}

} // namespace

QString encodeStatus(const RunStatus& status)
{
    return jsonText({{"phase", keyOf(kPhaseKeys, status.phase)},
                     {"phase_done", status.phaseDone},
                     {"phase_total", status.phaseTotal},
                     {"step", status.step},
                     {"steps", status.steps},
                     {"fraction_done", status.fractionDone},
                     {"passes", status.passes},
                     {"loss", numberToJson(status.loss)},
                     {"batches_per_second", numberToJson(status.batchesPerSecond)},
                     {"samples_per_second", numberToJson(status.samplesPerSecond)},
                     {"seconds_left", numberToJson(status.secondsLeft)},
                     {"system", systemToJson(status.system)},
                     {"loader", loaderToJson(status.loader)},
                     {"verdict", verdictToJson(status.verdict)},
                     {"alert", alertToJson(status.alert)}});
}

RunStatus decodeStatus(const QString& text)
{
    const QJsonObject json = parseJsonObject(text);
    return {.phase = valueOf(kPhaseKeys, json["phase"].toString()).value_or(Phase::Preparing),
            .phaseDone = json["phase_done"].toInteger(),
            .phaseTotal = json["phase_total"].toInteger(),
            .step = json["step"].toInteger(),
            .steps = json["steps"].toInteger(),
            .fractionDone = json["fraction_done"].toDouble(),
            .passes = json["passes"].toDouble(),
            .loss = numberFromJson(json["loss"]),
            .batchesPerSecond = numberFromJson(json["batches_per_second"]),
            .samplesPerSecond = numberFromJson(json["samples_per_second"]),
            .secondsLeft = numberFromJson(json["seconds_left"]),
            .system = systemFromJson(json["system"]),
            .loader = loaderFromJson(json["loader"]),
            .verdict = verdictFromJson(json["verdict"]),
            .alert = alertFromJson(json["alert"])};
}

QByteArray encodePreviews(const std::vector<Preview>& previews)
{
    QCborArray list;
    for (const Preview& preview : previews) {
        QCborArray panels;
        for (const PreviewPanel& panel : preview.panels)
            panels.append(panelToCbor(panel));
        list.append(QCborMap{{"title", preview.title}, {"panels", panels}});
    }
    return list.toCborValue().toCbor();
}

std::vector<Preview> decodePreviews(const QByteArray& bytes)
{
    std::vector<Preview> previews;
    const QCborArray list = QCborValue::fromCbor(bytes).toArray();
    for (const QCborValue entry : list) {
        Preview preview{.title = entry["title"].toString()};
        const QCborArray panels = entry["panels"].toArray();
        for (const QCborValue panel : panels)
            preview.panels.push_back(panelFromCbor(panel));
        previews.push_back(std::move(preview));
    }
    return previews;
}

} // namespace stoker::workspace
