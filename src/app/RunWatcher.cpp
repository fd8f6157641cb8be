#include "app/RunWatcher.h"

#include "workspace/HistoryReader.h"
#include "workspace/Mailbox.h"
#include "workspace/Workspace.h"

namespace stoker::app {

struct RunWatcher::Private {
    Private(const workspace::RunFolder& run, StepDetail detail)
        : path(run.path())
        , reader(run.historyPath(), detail)
    {}

    QString path;
    workspace::HistoryReader reader;
};

RunWatcher::RunWatcher(const Library& library, const QString& run, StepDetail detail)
    : m_private(std::make_unique<Private>(workspace::Workspace(library.path()).findRun(run), detail))
{}

RunWatcher::~RunWatcher() = default;

RunUpdate RunWatcher::poll()
{
    workspace::HistoryUpdate news = m_private->reader.read();
    RunUpdate update{.restart = news.restart,
                     .blocks = std::move(news.blocks),
                     .history = std::move(news.chunk),
                     .more = news.more,
                     .status = std::move(news.status),
                     .report = std::move(news.report)};
    if (std::optional<RunStatus> status = workspace::SpareMailbox::statusOf(m_private->path))
        update.status = std::move(status);
    if (news.previews)
        update.previews = LivePreviews{.step = news.previewStep, .previews = std::move(*news.previews)};
    return update;
}

} // namespace stoker::app
