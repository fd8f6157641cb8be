#include "app/Doctor.h"
#include "cli/Json.h"
#include "cli/Subcommand.h"

#include <QJsonArray>

namespace stoker::cli {
namespace {

QJsonObject diagnosisJson(const app::Diagnosis& diagnosis, const QStringList& report)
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
            {"kernels", diagnosis.kernels},
            {"why_no_gpu", orNull(diagnosis.whyNoGpu)},
            {"gpus", gpus},
            {"processor", diagnosis.processor},
            {"cores", diagnosis.cores},
            {"memory_bytes", diagnosis.memory.bytes},
            {"memory_free_bytes", diagnosis.freeMemory.bytes},
            {"system", diagnosis.system},
            {"workspace", diagnosis.workspace},
            {"cache", QJsonObject{{"folder", diagnosis.cacheFolder},
                                  {"bytes", diagnosis.cacheUsed.bytes},
                                  {"limit_bytes", diagnosis.cacheLimit.bytes}}},
            {"environment", toObject(diagnosis.environment)},
            {"report", report.join(u'\n')},
            {"versions", toObject(diagnosis.versions)}};
}

int showDiagnosis(const Invocation& invocation)
{
    const QString run = invocation.arguments.value("RUN");
    const QStringList report = app::diagnosticReport(invocation.workspacePath, run);
    if (invocation.json)
        invocation.console.print(diagnosisJson(app::diagnose(invocation.workspacePath), report));
    else
        invocation.console.print(report);
    return exit_status::kDone;
}

} // namespace

Subcommand doctorCommand()
{
    return {"doctor",
            Message("Show devices, versions, and why a GPU is unused, for a bug report."),
            {{"RUN", {}, Message("Also report on this run.")}},
            showDiagnosis};
}

} // namespace stoker::cli
