#pragma once

#include "workspace/HistoryReader.h"
#include "workspace/RunFolder.h"

#include <QFile>

#include <deque>

namespace stoker::workspace {

/// Copies a run's history into one TensorBoard event file, which replaces any that Stoker wrote there before. So the
/// file never holds steps that a resume has dropped. Create, use and destroy it on one thread.
class EventMirror {
public:
    EventMirror(const RunFolder& run, QString folder);

    /// Appends all that is new, and returns the file's path. Throws Error.
    QString catchUp();

private:
    void begin();
    [[nodiscard]] QByteArray eventsOf(const HistoryUpdate& update);

    const QString m_folder;
    const double m_created;
    HistoryReader m_reader;
    QFile m_file;
    double m_time = 0; ///< The run's creation, plus the seconds of its steps so far.
    qint64 m_step = 0;
    std::deque<ValidationRecord> m_validations; ///< Of steps that are not written yet.
};

} // namespace stoker::workspace
