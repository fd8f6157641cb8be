#include "cli/ScoreText.h"
#include "cli/TrainingReport.h"

#include <QDeadlineTimer>
#include <QLocale>

#include <set>

namespace stoker::cli {
namespace {

/// Progress in a log, as opposed to on a terminal, starts often and grows rare.
constexpr std::chrono::seconds kFirstLogInterval(2);
constexpr std::chrono::seconds kLongestLogInterval(60);

QString rateText(double rate)
{
    return QLocale().toString(rate, 'f', rate < 10 ? 2 : rate < 100 ? 1 : 0);
}

/// The most useful parts first.
QStringList progressParts(const RunStatus& status)
{
    QStringList parts;
    const auto add = [&](const Message& part) { parts << part.text(); };
    add(status.steps > 0 ? Message("Step %1 of %2", status.step, status.steps) : Message("Step %1", status.step));
    if (status.phase != Phase::Training)
        add(describePhase(status));
    if (status.loss)
        add(Message("loss %1", QLocale().toString(*status.loss, 'g', 4)));
    if (status.secondsLeft)
        add(describeTimeLeft(status));
    if (status.batchesPerSecond && status.samplesPerSecond)
        add(Message("%1 batches/s (%2 samples/s)", rateText(*status.batchesPerSecond),
                    rateText(*status.samplesPerSecond)));
    QStringList loads;
    for (const MemberStatus& member :
         status.members.empty() ? std::vector{MemberStatus{.system = status.system}} : status.members) {
        if (const auto gpu = member.system.gpuPercent.value)
            loads << Message("%1%", qRound(*gpu)).text();
    }
    if (!loads.isEmpty())
        add(Message("GPU %1", loads.join(u' ')));
    if (const auto cpu = status.system.cpuPercent.value)
        add(Message("CPU %1%", qRound(*cpu)));
    if (status.loader.capacity > 0)
        add(Message("queue %1/%2", status.loader.ready, status.loader.capacity));
    return parts;
}

class TextReport final : public TrainingReport {
public:
    explicit TextReport(const Invocation& invocation)
        : m_workspacePath(invocation.workspacePath)
        , m_console(invocation.console)
    {}

    void print(const app::Started& started) override
    {
        m_hasStarted = true;
        m_steps = started.steps;
        m_run = started.run;
        m_explained.clear();
        m_logInterval = kFirstLogInterval;
        m_nextLogLine.setRemainingTime(m_logInterval);
        say(started.step > 0 ? Message("Resuming %1 from step %2: %3", started.run, started.step, started.description)
                             : Message("Training %1: %2", started.run, started.description));
    }

    void print(const RunStatus& status) override
    {
        noteVerdict(status.verdict);
        const QStringList parts = m_hasStarted ? progressParts(status) : QStringList{describePhase(status).text()};
        if (m_console.isTerminal()) {
            m_console.showStatus(parts);
        } else if (m_nextLogLine.hasExpired()) {
            m_logInterval = std::min(2 * m_logInterval, kLongestLogInterval);
            m_nextLogLine.setRemainingTime(m_logInterval);
            m_console.print(parts.join(kSeparator));
        }
    }

    void print(const app::Saved& saved) override { say(Message("Step %1: saved %2", saved.step, saved.path)); }

    void print(const app::Moved& moved) override { m_workspacePath = moved.workspacePath; }

    void print(const ValidationRecord& validation) override
    {
        const Message scores = m_scoreText.line(validation.scores);
        say(validation.baseline.empty() ? Message("Step %1: %2", validation.step, scores)
                                        : Message("Step %1: %2 (%3: %4)", validation.step, scores,
                                                  validation.baselineName, m_scoreText.line(validation.baseline)));
    }

    void print(const Finding& finding) override { m_console.report(finding); }

    void print(const app::Ended& ended) override
    {
        explain(m_withheld);
        const Message outcome = Message("%1 at step %2", describe(ended.state), ended.step);
        say(ended.batchesPerSecond
                ? Message("%1, averaging %2 batches/s (%3 samples/s).", outcome, rateText(*ended.batchesPerSecond),
                          rateText(ended.samplesPerSecond.value_or(0)))
                : Message("%1.", outcome));
        if (ended.state == RunState::Failed || (ended.state == RunState::Completed && ended.step < m_steps))
            return; // Its error, or what ended it early, says what to do.
        const QString resume = app::toCommandLine(QStringList{"resume", ended.run}, m_workspacePath);
        say(ended.state == RunState::Completed
                ? Message("To train further: %1 --steps %2", resume, QString::number(2 * ended.step))
                : Message("To go on: %1", resume));
    }

private:
    void say(const Message& message) { m_console.print(message.text()); }

    void noteVerdict(const std::optional<Verdict>& verdict)
    {
        m_withheld = verdict && verdict->isHealthy && !verdict->ceiling ? verdict : std::nullopt;
        if (!m_withheld)
            explain(verdict);
    }

    /// Each verdict is given once for a run's settings, with the command that applies its fix; and again if its gain
    /// was not yet known.
    void explain(const std::optional<Verdict>& verdict)
    {
        if (!verdict)
            return;
        const QString fixedKey = verdict->fix ? verdict->fix->changes.front().key : QString();
        const bool hasGain = verdict->expectedRate.has_value();
        if (!m_explained.emplace(verdict->bottleneck, verdict->isHealthy, fixedKey, hasGain).second)
            return;
        Message words("%1 %2", verdict->headline, verdict->isHealthy ? verdict->comparison : verdict->advice);
        if (verdict->fix) {
            QStringList command{"continue", m_run};
            for (const Assignment& change : verdict->fix->changes)
                command << "--set" << change.key + u'=' + change.text;
            words = Message("%1 To do that now: %2", words, app::toCommandLine(command, m_workspacePath));
        }
        m_console.report({Severity::Note, words});
    }

    QString m_workspacePath;
    Console& m_console;
    ScoreText m_scoreText;
    qint64 m_steps = 0;
    bool m_hasStarted = false;
    std::chrono::seconds m_logInterval = kFirstLogInterval;
    QDeadlineTimer m_nextLogLine{kFirstLogInterval};
    QString m_run;
    std::set<std::tuple<Bottleneck, bool, QString, bool>> m_explained;
    std::optional<Verdict> m_withheld; ///< Good news waits for the ceiling, or else for the end of a short run.
};

} // namespace

std::unique_ptr<TrainingReport> makeTextReport(const Invocation& invocation)
{
    return std::make_unique<TextReport>(invocation);
}

} // namespace stoker::cli
