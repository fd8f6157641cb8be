#include "workspace/HistoryReader.h"

#include "workspace/Disk.h"
#include "workspace/HistoryTables.h"
#include "workspace/LiveFormat.h"
#include "workspace/PreviewFormat.h"
#include "workspace/StepBlocks.h"

namespace stoker::workspace {
namespace {

constexpr std::chrono::seconds kReaderPatience(5);

/// What a reader has been given so far.
struct ReadPosition {
    std::optional<qint64> generation = {};
    HistoryCursor cursor = {};
    QString status = {};
    std::optional<qint64> previewRevision = {};
    std::optional<qint64> reportRevision = {};
};

HistoryUpdate readFrom(const Database& database, ReadPosition& position, StepDetail detail)
{
    HistoryUpdate update;
    Statement live = database.run("SELECT generation, status FROM live");
    if (!live.next())
        return update;
    if (position.generation != live.integer(0)) {
        update.restart = position.generation.has_value();
        position = {.generation = live.integer(0)};
    }
    if (!live.isNull(1) && position.status != live.text(1)) {
        position.status = live.text(1);
        update.status = decodeStatus(position.status);
    }

    constexpr qint64 kBlocksPerRead = 512;
    if (detail == StepDetail::Plotted)
        update.blocks = selectStepBlocks(database, position.cursor.step, kBlocksPerRead);
    const bool hasMoreBlocks = std::ssize(update.blocks) == kBlocksPerRead;
    update.chunk = selectHistory(database, position.cursor, HistoryReader::kRowsPerRead,
                                 hasMoreBlocks ? 0 : HistoryReader::kRowsPerRead);
    const HistoryChunk& chunk = update.chunk;
    update.more = hasMoreBlocks
                  || std::max({std::ssize(chunk.steps), std::ssize(chunk.validations), std::ssize(chunk.events)})
                         == HistoryReader::kRowsPerRead;

    Statement previews = database.run("SELECT revision, step, content FROM previews WHERE revision IS NOT ?",
                                      {orNull(position.previewRevision)});
    if (previews.next()) {
        position.previewRevision = previews.integer(0);
        update.previewStep = previews.integer(1);
        update.previews = decodePreviews(previews.bytes(2));
    }
    update.report = selectReport(database, position.reportRevision);
    return update;
}

} // namespace

struct HistoryReader::Private {
    using Work = std::function<void(const Database&)>;

    /// Calls `work` on one moment of the history, unless there is none yet.
    void withHistory(const Work& work)
    {
        const std::optional<FileStamp> file = FileStamp::of(path);
        if (!file || file->inode != inode)
            connection.reset();
        if (!file)
            return;
        inode = file->inode;
        try {
            if (!connection)
                connection.emplace(path, Database::Access::ReadOnly, kReaderPatience);
            readOnce(*connection, work);
        } catch (const DatabaseError& error) {
            connection.reset();
            if (error.cause() != DatabaseError::Cause::ReadOnly)
                throw;
            // SQLite would have to make or mend a side file, and may not. A live writer would have done that.
            readOnce(Database(path, Database::Access::Frozen, kReaderPatience), work);
        }
    }

    static void readOnce(const Database& database, const Work& work)
    {
        database.read([&] {
            if (database.format(kHistoryFormat) != 0)
                work(database);
        });
    }

    QString path;
    quint64 inode = 0; ///< Of the file that `connection` has open; a damaged history gets replaced by a new one.
    std::optional<Database> connection;
    ReadPosition position;
    StepDetail detail = StepDetail::Whole;
};

HistoryReader::HistoryReader(QString path, StepDetail detail)
    : m_private(std::make_unique<Private>())
{
    m_private->path = std::move(path);
    m_private->detail = detail;
}

HistoryReader::~HistoryReader() = default;

HistoryUpdate HistoryReader::read()
{
    HistoryUpdate update;
    ReadPosition reached = m_private->position;
    m_private->withHistory([&](const Database& database) {
        reached = m_private->position;
        update = readFrom(database, reached, m_private->detail);
    });
    m_private->position = std::move(reached);
    return update;
}

qint64 HistoryReader::lastStep()
{
    qint64 step = 0;
    m_private->withHistory(
        [&](const Database& database) { step = database.text("SELECT max(step) FROM steps").toLongLong(); });
    return step;
}

std::optional<RunStatus> HistoryReader::status()
{
    QString text;
    m_private->withHistory([&](const Database& database) { text = database.text("SELECT status FROM live"); });
    return text.isEmpty() ? std::nullopt : std::optional(decodeStatus(text));
}

} // namespace stoker::workspace
