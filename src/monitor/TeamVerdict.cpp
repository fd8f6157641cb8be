#include "monitor/TeamVerdict.h"

#include "core/SettingKeys.h"

namespace stoker::monitor {

namespace {

double samplesPerSecondOfSteps(const Evidence& evidence)
{
    return evidence.timings.steps * static_cast<double>(evidence.run.samplesPerStep) / evidence.timings.stepSeconds();
}

double ownSeconds(const MemberStatus& member)
{
    return member.computeSeconds.value_or(0) + member.waitSeconds;
}

} // namespace

void noteTimings(MemberStatus& member, const Timings& timings)
{
    member.computeSeconds = (timings.compute + timings.transfer) / timings.steps;
    member.waitSeconds = timings.waiting / timings.steps;
}

std::optional<Verdict> judgeStraggler(const Evidence& evidence)
{
    const std::vector<MemberStatus>& members = evidence.members;
    if (members.size() < 2
        || !std::ranges::all_of(members, [](const MemberStatus& member) { return member.computeSeconds.has_value(); }))
        return std::nullopt;
    const auto rank = static_cast<std::size_t>(std::ranges::max_element(members, {}, ownSeconds) - members.begin());
    std::vector<MemberStatus> byTime = members;
    std::ranges::sort(byTime, {}, ownSeconds);
    const MemberStatus& slowest = members[rank];
    const MemberStatus& usual = byTime[(byTime.size() - 1) / 2];
    const Timings& timings = evidence.timings;
    // Their times are not of quite the same steps. What another costs shows here as a wait.
    const double mostLost = (rank == 0 ? 0.95 * timings.stepSeconds() : timings.exchange) / timings.steps;
    const double lost = std::min(ownSeconds(slowest) - ownSeconds(usual), mostLost);
    const bool lacksData = slowest.waitSeconds - usual.waitSeconds > lost / 2;
    if (lost * timings.steps < kNotableShare * timings.total() || (rank == 0 && lacksData))
        return std::nullopt;

    Verdict verdict{
        .bottleneck = Bottleneck::Straggler,
        .headline =
            Message("The others wait for %1, which takes %2 ms a step against their %3.", describeMember(members, rank),
                    roundedFigure(1000 * ownSeconds(slowest)), roundedFigure(1000 * ownSeconds(usual))),
        .advice = lacksData
                      ? Message("It waits for data. Give its machine a faster disk, or more cores")
                      : Message("Look for another program on it, for heat or for slower hardware; or leave it out")};
    // One sample more makes a straggler only of a small share.
    const qint64 share = evidence.run.batch / std::ssize(members);
    if (!lacksData && evidence.run.batch % std::ssize(members) != 0
        && 1 / static_cast<double>(share + 1) >= kNotableShare) {
        const qint64 even = (share + 1) * std::ssize(members);
        verdict.advice = Message("A batch of %1 cannot be shared evenly by %2. One of %3 takes no longer",
                                 evidence.run.batch, members.size(), even);
        verdict.fix = {Message("Use a batch of %1", even), {{keys::kBatch, QString::number(even)}}};
    }
    return verdict;
}

Verdict judgeCommunication(const Evidence& evidence, const TimeSplit& split)
{
    return {.bottleneck = Bottleneck::Communication,
            .headline =
                Message("Exchanging gradients between %1 processes, and waiting for each other, takes %2% of the time.",
                        evidence.members.size(), percentOf(split.communication, split.total())),
            .advice = Message(
                "A larger batch gives each more to do between two exchanges. Or use fewer devices, or a faster link")};
}

std::optional<Verdict> judgeScaling(const Evidence& evidence)
{
    constexpr double kPoorEfficiency = 0.6;
    const qint64 count = std::ssize(evidence.members);
    const std::optional<double> speedUp = speedUpOf(evidence);
    if (!speedUp || *speedUp >= kPoorEfficiency * static_cast<double>(count))
        return std::nullopt;
    return Verdict{
        .headline = Message("%1 devices give only %2 times the speed of one: each gets just %3 samples of a batch.",
                            count, std::round(10 * *speedUp) / 10, evidence.run.batch / count),
        .advice = Message("Raise %1, or give each device a run of its own through the queue", QString(keys::kBatch))};
}

std::optional<double> speedUpOf(const Evidence& evidence)
{
    return evidence.soloRate ? std::optional(samplesPerSecondOfSteps(evidence) / *evidence.soloRate) : std::nullopt;
}

Message describeSpeedUp(const Evidence& evidence)
{
    const std::optional<double> speedUp = speedUpOf(evidence);
    if (!speedUp)
        return {};
    return Message("%1 devices: ×%2 over one (%3 against %4 samples/s).", evidence.members.size(),
                   std::round(100 * *speedUp) / 100, roundedFigure(samplesPerSecondOfSteps(evidence)),
                   roundedFigure(*evidence.soloRate));
}

} // namespace stoker::monitor
