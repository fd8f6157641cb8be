#include "workspace/EventMirror.h"

#include "core/Files.h"
#include "formats/EventFile.h"
#include "workspace/Disk.h"

namespace stoker::workspace {

namespace {

constexpr QLatin1String kEventsPrefix("events.out.tfevents.");
constexpr QLatin1String kEventsSuffix(".stoker");

NamedValues tagged(const QString& group, const NamedValues& values)
{
    NamedValues scalars;
    for (const auto& [name, value] : values)
        scalars[group + u'/' + name] = value;
    return scalars;
}

} // namespace

EventMirror::EventMirror(const RunFolder& run, QString folder)
    : m_folder(std::move(folder))
    , m_created(static_cast<double>(run.record().created.toSecsSinceEpoch()))
    , m_reader(run.historyPath())
{}

QString EventMirror::catchUp()
{
    for (bool more = true; more;) {
        const HistoryUpdate update = m_reader.read();
        if (update.restart || !m_file.isOpen())
            begin();
        const QByteArray events =
            (m_file.pos() == 0 ? formats::eventFileHeading(m_time) : QByteArray()) + eventsOf(update);
        if (m_file.write(events) != events.size() || !m_file.flush())
            throw StorageError(Message("Cannot write %1: %2.", m_file.fileName(), m_file.errorString()));
        more = update.more;
    }
    return m_file.fileName();
}

void EventMirror::begin()
{
    m_file.close();
    m_time = m_created;
    m_step = 0;
    m_validations.clear();
    makeFolder(m_folder);
    for (const QString& name : listFolder(m_folder)) {
        if (name.startsWith(kEventsPrefix) && name.endsWith(kEventsSuffix))
            QFile::remove(m_folder + u'/' + name);
    }
    // A TensorBoard that is running moves on only to a file whose name sorts later.
    m_file.setFileName(m_folder + u'/' + kEventsPrefix + QString::number(QDateTime::currentMSecsSinceEpoch())
                       + kEventsSuffix);
    if (!m_file.open(QIODevice::WriteOnly))
        throw StorageError(Message("Cannot write %1: %2.", m_file.fileName(), m_file.errorString()));
}

QByteArray EventMirror::eventsOf(const HistoryUpdate& update)
{
    QByteArray events;
    m_validations.insert(m_validations.end(), update.chunk.validations.begin(), update.chunk.validations.end());
    const auto addValidationsUpTo = [&](qint64 step) {
        for (; !m_validations.empty() && m_validations.front().step <= step; m_validations.pop_front())
            events += formats::scalarsEvent(m_time, m_validations.front().step,
                                            tagged("validation", m_validations.front().scores));
    };
    for (const StepRecord& record : update.chunk.steps) {
        addValidationsUpTo(record.step - 1);
        m_time += record.seconds;
        m_step = record.step;
        NamedValues scalars = record.terms.size() > 1 ? tagged("terms", record.terms) : NamedValues();
        scalars.merge(tagged(
            "train",
            {{"loss", record.loss}, {"learning_rate", record.learningRate}, {"batches_per_s", 1 / record.seconds}}));
        events += formats::scalarsEvent(m_time, m_step, scalars);
    }
    addValidationsUpTo(m_step);
    return events;
}

} // namespace stoker::workspace
