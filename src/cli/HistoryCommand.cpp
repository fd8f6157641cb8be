#include "app/RunWatcher.h"
#include "cli/Json.h"
#include "cli/Subcommand.h"
#include "core/Files.h"

#include <QLocale>

namespace stoker::cli {
namespace {

/// Numbers by column, in order.
using CsvRow = std::vector<std::pair<QString, double>>;

/// Passes on the history in parts, so that its length never matters.
void readHistory(const Invocation& invocation, const std::function<void(const HistoryChunk&)>& onChunk)
{
    const QString run = invocation.arguments.value("RUN");
    const app::Library library(invocation.workspacePath);
    app::RunWatcher watcher(library, run);
    app::RunUpdate update = watcher.poll();
    onChunk(update.history);
    while (update.more) {
        update = watcher.poll();
        if (update.restart)
            throw Error(Message("%1 was resumed while its history was being read. Try again.", run));
        onChunk(update.history);
    }
}

void addColumns(CsvRow& row, const QString& prefix, const NamedValues& values)
{
    for (const auto& [name, value] : values)
        row.emplace_back(prefix + name, value);
}

NamedValues timingOf(const StepRecord& record, const Arguments& arguments)
{
    if (!arguments.has("--timing"))
        return {};
    return {{"seconds", record.seconds}, {"wait_seconds", record.waitSeconds}};
}

/// Each row's step, and its other columns.
std::vector<std::pair<qint64, CsvRow>> csvRows(const HistoryChunk& chunk, const Arguments& arguments)
{
    std::vector<std::pair<qint64, CsvRow>> rows;
    if (arguments.has("--scores")) {
        for (const ValidationRecord& record : chunk.validations) {
            CsvRow& row = rows.emplace_back(record.step, CsvRow()).second;
            addColumns(row, {}, record.scores);
            addColumns(row, "baseline_", record.baseline);
        }
        return rows;
    }
    for (const StepRecord& record : chunk.steps) {
        CsvRow row{{"loss", record.loss}, {"learning_rate", record.learningRate}, {"skipped", record.skipped}};
        addColumns(row, {}, timingOf(record, arguments));
        addColumns(row, "loss_", record.terms);
        rows.emplace_back(record.step, std::move(row));
    }
    return rows;
}

QString csvHeading(QString name)
{
    const bool needsQuotes = name.contains(u',') || name.contains(u'"');
    return needsQuotes ? u'"' + name.replace(u'"', "\"\"") + u'"' : name;
}

void printCsv(const Invocation& invocation)
{
    // A term may first appear late in a run, so the columns take a pass of their own.
    QStringList columns = invocation.arguments.has("--scores") ? QStringList() : QStringList{"loss"};
    readHistory(invocation, [&](const HistoryChunk& chunk) {
        for (const auto& [step, row] : csvRows(chunk, invocation.arguments)) {
            for (const auto& [name, value] : row) {
                if (!columns.contains(name))
                    columns << name;
            }
        }
    });
    QString header = "step";
    for (const QString& name : columns)
        header += u',' + csvHeading(name);
    invocation.console.print(header);

    readHistory(invocation, [&](const HistoryChunk& chunk) {
        QStringList lines;
        for (const auto& [step, row] : csvRows(chunk, invocation.arguments)) {
            QString& line = lines.emplace_back(QString::number(step));
            for (const QString& name : columns) {
                line += u',';
                if (const auto cell = std::ranges::find(row, name, &CsvRow::value_type::first); cell != row.end())
                    line += QString::number(cell->second, 'g', QLocale::FloatingPointShortest);
            }
        }
        invocation.console.print(lines);
    });
}

QStringList jsonRows(const HistoryChunk& chunk, const Arguments& arguments)
{
    QStringList lines;
    if (arguments.has("--scores")) {
        for (const ValidationRecord& record : chunk.validations)
            lines << jsonLine(
                {{"step", record.step}, {"scores", toObject(record.scores)}, {"baseline", toObject(record.baseline)}});
        return lines;
    }
    for (const StepRecord& record : chunk.steps) {
        QJsonObject row = toObject(timingOf(record, arguments));
        row["step"] = record.step;
        row["loss"] = record.loss;
        row["terms"] = toObject(record.terms);
        row["learning_rate"] = record.learningRate;
        row["skipped"] = record.skipped;
        lines << jsonLine(row);
    }
    return lines;
}

void writeEvents(const Invocation& invocation)
{
    const Arguments& arguments = invocation.arguments;
    const QString path = app::Library(invocation.workspacePath)
                             .writeEvents(arguments.value("RUN"), absolutePath(arguments.value("--tensorboard")));
    invocation.console.print(invocation.json ? jsonLine({{"path", path}}) : Message("Wrote %1", path).text());
}

int printHistory(const Invocation& invocation)
{
    if (invocation.arguments.has("--tensorboard"))
        writeEvents(invocation);
    else if (invocation.json)
        readHistory(invocation, [&](const HistoryChunk& chunk) {
            invocation.console.print(jsonRows(chunk, invocation.arguments));
        });
    else
        printCsv(invocation);
    return exit_status::kDone;
}

} // namespace

Subcommand historyCommand()
{
    return {"history",
            Message("Print every step of a run, as CSV."),
            {runOperand(),
             {"--timing", {}, Message("Add the time of each step, and its wait for data.")},
             {"--scores", {}, Message("Print the validations instead of the steps.")},
             {"--tensorboard", "DIR", Message("Write it all into this folder as a TensorBoard event file instead.")}},
            printHistory};
}

} // namespace stoker::cli
