#include "app/Doctor.h"
#include "cli/Json.h"
#include "cli/Subcommand.h"
#include "cli/Text.h"

#include <QJsonArray>

namespace stoker::cli {
namespace {

QJsonObject diagnosisJson(const app::Diagnosis& diagnosis, const QString& workspacePath)
{
    QJsonArray gpus;
    for (const GpuCard& card : diagnosis.gpus) {
        gpus << QJsonObject{{"name", card.name},
                            {"uuid", card.uuid},
                            {"memory_bytes", orNull(card.memoryBytes)},
                            {"compute_capability", orNull(card.computeCapability)}};
    }
    return {{"device", diagnosis.device},
            {"precision", diagnosis.precision},
            {"why_no_gpu", orNull(diagnosis.whyNoGpu)},
            {"gpus", gpus},
            {"processor", diagnosis.processor},
            {"cores", diagnosis.cores},
            {"memory_bytes", diagnosis.memory.bytes},
            {"workspace", workspacePath},
            {"versions", toObject(diagnosis.versions)}};
}

QString cardText(const GpuCard& card)
{
    QStringList parts{card.name};
    if (card.memoryBytes)
        parts << toText(ByteCount{*card.memoryBytes});
    if (!card.computeCapability.isEmpty())
        parts << Message("compute capability %1", card.computeCapability).text();
    return parts.join(kSeparator);
}

QStringList diagnosisTable(const app::Diagnosis& diagnosis, const QString& workspacePath)
{
    std::vector<QStringList> rows;
    const auto add = [&](const Message& label, const QString& value) {
        if (!value.isEmpty())
            rows.push_back({label.text(), value});
    };
    add(Message("Trains on"), QStringList{diagnosis.device, diagnosis.precision}.join(kSeparator));
    add(Message("Why no GPU"), diagnosis.whyNoGpu.text());
    for (const GpuCard& card : diagnosis.gpus)
        add(Message("GPU"), cardText(card));
    add(Message("Processor"), diagnosis.processor);
    add(Message("Usable cores"), Message("%1", diagnosis.cores).text());
    add(Message("Memory"), toText(diagnosis.memory));
    add(Message("Workspace"), workspacePath);
    for (const auto& [name, version] : diagnosis.versions)
        add(Message::verbatim(name), version);
    return tableLines({{}, {}}, rows);
}

int showDiagnosis(const Invocation& invocation)
{
    const app::Diagnosis diagnosis = app::diagnose();
    if (invocation.json)
        invocation.console.print(diagnosisJson(diagnosis, invocation.workspacePath));
    else
        invocation.console.print(diagnosisTable(diagnosis, invocation.workspacePath));
    return exit_status::kDone;
}

} // namespace

Subcommand doctorCommand()
{
    return {"doctor", Message("Show devices, versions, and why a GPU is unused."), {}, showDiagnosis};
}

} // namespace stoker::cli
