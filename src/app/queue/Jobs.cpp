#include "app/queue/Jobs.h"

#include "app/process/Wire.h"

namespace stoker::app {

namespace {

bool isInPlace(const TrainingRequest& request)
{
    const auto* resume = std::get_if<ResumeRequest>(&request);
    return resume && resume->name.isEmpty();
}

/// The user may have resumed, finished or deleted its run meanwhile.
void followRun(Job& job, const workspace::Workspace& workspace)
{
    try {
        const RunState state = workspace.findRun(job.name).state();
        if (isLive(state) || (state == RunState::Completed && !isLive(job.state))) {
            job.state = state;
            job.failure = {};
        }
    } catch (const Error& error) {
        if (!job.isWaiting())
            return;
        job.state = RunState::Failed;
        job.failure = error.message();
    }
}

} // namespace

QStringList sourcesOf(const NewRunRequest& request)
{
    QStringList names;
    for (const QString& reference : {request.loadWeights, request.loadDiscriminator}) {
        if (!reference.isEmpty() && !reference.contains(u'/'))
            names << reference.left(reference.lastIndexOf(u'@'));
    }
    return names;
}

bool isUnfinished(const QString& name, const std::vector<Job>& jobs, const workspace::Workspace& workspace)
{
    const auto job = std::ranges::find(jobs, name, &Job::name);
    return (job != jobs.end() && job->state != RunState::Completed
            && (job->state != RunState::Stopped || !job->hasBegun))
           || (workspace.hasRun(name) && workspace::RunLock::isHeld(workspace.findRun(name)));
}

std::vector<Job> presentJobs(const workspace::StoredJobs& stored, const workspace::Workspace& workspace, bool hasRunner)
{
    std::vector<Job> jobs;
    for (const workspace::StoredJob& entry : stored) {
        Job& job = jobs.emplace_back(
            Job{entry.name, entry.state, requestFromJson(entry.request), entry.hasBegun, entry.failure});
        // Its runner may have died between the making of its run and the note of that.
        job.hasBegun = job.hasBegun
                       || (job.state != RunState::Queued && job.state != RunState::Failed && !isInPlace(job.request)
                           && workspace.hasRun(job.name));
        if (isLive(job.state) && !hasRunner)
            job.state = job.hasBegun ? RunState::Interrupted : RunState::Queued;
        if (job.hasBegun && job.state != RunState::Completed)
            followRun(job, workspace);
    }
    for (Job& job : jobs) {
        const auto* fresh = std::get_if<NewRunRequest>(&job.request);
        for (const QString& name : fresh&& job.isWaiting() && !job.hasBegun ? sourcesOf(*fresh) : QStringList()) {
            if (isUnfinished(name, jobs, workspace))
                job.waitsFor = name;
        }
    }
    return jobs;
}

TrainingRequest nextRequestOf(const Job& job)
{
    if (!job.hasBegun)
        return job.request;
    const auto* resume = std::get_if<ResumeRequest>(&job.request);
    return ResumeRequest{.checkpoint = job.name, .mayRunProgram = !resume || resume->mayRunProgram};
}

} // namespace stoker::app
