#include "cli/QueueReport.h"

#include "cli/Json.h"
#include "cli/ScoreText.h"

namespace stoker::cli {

namespace {

class QueueReport {
public:
    explicit QueueReport(const Invocation& invocation)
        : m_console(invocation.console)
        , m_isJson(invocation.json)
    {}

    void print(const app::Job& job)
    {
        m_statuses.remove(job.name);
        if (m_isJson) {
            QJsonObject line = toJson(job);
            line["event"] = "job";
            m_console.print(line);
        } else {
            const Message state("%1: %2.", job.name, describe(job.state));
            m_console.print((job.remark().isEmpty() ? state : Message("%1 %2", state, job.remark())).text());
        }
    }

    void print(const QString& job, const app::TrainingEvent& event)
    {
        if (const auto* finding = std::get_if<Finding>(&event); finding && finding->severity != Severity::Note) {
            print({finding->severity, Message("%1: %2", job, finding->message)});
        } else if (m_isJson) {
            return;
        } else if (const auto* validation = std::get_if<ValidationRecord>(&event)) {
            m_console.print(
                Message("%1, step %2: %3", job, validation->step, m_scoreText.line(validation->scores)).text());
        } else if (const auto* status = std::get_if<RunStatus>(&event)) {
            m_statuses[job] = (status->phase == Phase::Training && status->secondsLeft
                                   ? Message("%1: step %2, %3", job, status->step, describeTimeLeft(*status))
                                   : Message("%1: %2", job, describePhase(*status)))
                                  .text();
            m_console.showStatus(m_statuses.values());
        }
    }

    void print(const Finding& finding) { m_console.report(finding); }

private:
    Console& m_console;
    bool m_isJson;
    ScoreText m_scoreText;
    QMap<QString, QString> m_statuses;
};

} // namespace

QJsonObject toJson(const app::Job& job)
{
    const auto* fresh = std::get_if<app::NewRunRequest>(&job.request);
    const auto* resume = std::get_if<app::ResumeRequest>(&job.request);
    std::map<QString, QString> changes;
    for (const Assignment& change : fresh ? fresh->changes : resume->changes)
        changes[change.key] += (changes[change.key].isEmpty() ? "" : ", ") + change.text;
    return {{"name", job.name},
            {"state", toKey(job.state)},
            {"recipe", fresh ? fresh->recipe : QJsonValue()},
            {"resumes", resume ? resume->checkpoint : QJsonValue()},
            {"set", toObject(changes)},
            {"load_weights", fresh ? orNull(fresh->loadWeights) : QJsonValue()},
            {"waits_for", orNull(job.waitsFor)},
            {"error", orNull(job.failure)}};
}

app::QueueListener makeQueueReport(const Invocation& invocation)
{
    const auto print = [report = std::make_shared<QueueReport>(invocation)](const auto&... what) {
        try {
            report->print(what...);
        } catch (const StorageError&) {
            return; // The connection has dropped.
        }
    };
    return {print, print, print};
}

} // namespace stoker::cli
