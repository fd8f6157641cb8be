#include "cli/PlanReport.h"

#include "core/Error.h"

#include <QJsonObject>

#include <optional>
#include <utility>

namespace stoker::cli {
namespace {

Message describeRates(const std::vector<app::RatePoint>& points)
{
    constexpr std::size_t kParts = 4;
    if (std::ranges::count(points, points.front().rate, &app::RatePoint::rate) == std::ssize(points))
        return Message("%1", points.front().rate);
    Message rates;
    std::optional<qint64> lastListed;
    for (std::size_t part = 0; part <= kParts; ++part) {
        const app::RatePoint& point = points[(points.size() - 1) * part / kParts];
        if (std::exchange(lastListed, point.step) == point.step)
            continue;
        const Message rate("%1 at step %2", point.rate, point.step);
        rates = rates.isEmpty() ? rate : Message("%1; %2", rates, rate);
    }
    return rates;
}

std::vector<Message> planLines(const app::ChangePlan& plan)
{
    std::vector<Message> lines;
    for (const app::SettingChange& change : plan.changes)
        lines.push_back(Message("%1 changes from %2 to %3.", change.key, change.before, change.after));
    if (plan.ratesAfter.empty())
        return lines;
    const Message rates = describeRates(plan.ratesAfter);
    lines.push_back(plan.scoresSteer ? Message("The learning rate will be %1, unless the score stalls.", rates)
                                     : Message("The learning rate will be %1.", rates));
    return lines;
}

} // namespace

Parameter dryRunOption()
{
    return {"--dry-run", {}, Message("Only show the changes and the learning rate to come.")};
}

void throwIfRefused(const app::ChangePlan& plan)
{
    for (const Finding& finding : plan.findings) {
        if (finding.severity == Severity::Error)
            throw UsageError(finding.message, finding.field);
    }
}

void announce(const app::ChangePlan& plan, Console& console)
{
    for (const Message& line : plan.changes.empty() ? std::vector<Message>() : planLines(plan))
        console.report({Severity::Note, line});
}

void printPlan(const app::ChangePlan& plan, const Invocation& invocation)
{
    Console& console = invocation.console;
    for (const Finding& finding : plan.findings)
        console.report(finding);
    if (!invocation.json) {
        for (const Message& line : planLines(plan))
            console.print(line.text());
        return;
    }
    for (const app::SettingChange& change : plan.changes)
        console.print(
            QJsonObject{{"event", "change"}, {"key", change.key}, {"before", change.before}, {"after", change.after}});
    for (const app::RatePoint& point : plan.ratesAfter)
        console.print(QJsonObject{{"event", "rate"}, {"step", point.step}, {"learning_rate", point.rate}});
}

} // namespace stoker::cli
