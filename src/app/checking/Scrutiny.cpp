#include "app/checking/Scrutiny.h"

#include "data/Parallel.h"
#include "data/Screening.h"
#include "monitor/Machine.h"

#include <cmath>
#include <unordered_map>

namespace stoker::app {
namespace {

/// The training items, followed by the validation items.
struct BothSets {
    const engine::TaskData& data;

    [[nodiscard]] qint64 size() const { return data.training->size() + data.validation->size(); }
    [[nodiscard]] bool isTraining(qint64 index) const { return index < data.training->size(); }
    [[nodiscard]] const data::Dataset& setOf(qint64 index) const
    {
        return isTraining(index) ? *data.training : *data.validation;
    }
    [[nodiscard]] qint64 itemOf(qint64 index) const
    {
        return isTraining(index) ? index : index - data.training->size();
    }
    [[nodiscard]] QString fileOf(qint64 index) const
    {
        return setOf(index).files(itemOf(index)).value(0, setOf(index).name(itemOf(index)));
    }
};

Finding describeTwin(const BothSets& sets, qint64 index, qint64 first)
{
    const QString file = sets.fileOf(index);
    const QString twin = sets.fileOf(first);
    if (sets.isTraining(index) == sets.isTraining(first)) {
        return {.severity = Severity::Warning,
                .message = file == twin ? Message("%1 counts twice. Name its folder only once.", file)
                                        : Message("%1 is a duplicate of %2, so that counts twice. Remove one of them.",
                                                  file, twin),
                .file = file,
                .problem = Problem::Duplicate};
    }
    return {.severity = Severity::Warning,
            .message =
                file == twin ? Message(
                    "%1 is in both training and validation, and will score too well. Keep the two sets apart.", file)
                             : Message("The validation file %1 is a duplicate of the training file %2, and will score "
                                       "too well. Remove one of them.",
                                       file, twin),
            .file = file,
            .problem = Problem::InBothSets};
}

/// A very large picture takes over a gigabyte while it is decoded.
int scrutinyThreads()
{
    constexpr double kBytesPerThread = 1e9;
    const monitor::Machine machine = monitor::probeMachine();
    return static_cast<int>(std::max(
        1.0, std::min(std::ceil(machine.cores) + 1, static_cast<double>(machine.memoryAvailable) / kBytesPerThread)));
}

} // namespace

DataScrutiny scrutinise(const engine::TaskData& data, const Progress& progress)
{
    const BothSets sets{data};
    std::vector<quint64> contents(sets.size());
    data::RemarkTally tally;
    std::mutex mutex;
    std::map<qint64, Finding> faults;
    const auto lookAt = [&](qint64 index) {
        const QString file = sets.fileOf(index);
        try {
            const data::Scrutiny found = sets.setOf(index).scrutinise(sets.itemOf(index));
            contents[index] = found.content;
            tally.add(found.remarks, index, file);
        } catch (const std::exception&) {
            const Message consequence =
                sets.isTraining(index) ? Message("It is skipped.") : Message("It is not scored.");
            const std::scoped_lock lock(mutex);
            faults.emplace(index, warningAbout(currentError(), consequence, file));
        }
    };
    data::forEachInParallel(sets.size(), scrutinyThreads(), lookAt, progress);

    DataScrutiny result{tally.findings()};
    std::unordered_map<quint64, qint64> firstWith;
    for (qint64 index = 0; index < sets.size(); ++index) {
        if (const auto fault = faults.find(index); fault != faults.end()) {
            ++(sets.isTraining(index) ? result.unusableTraining : result.unusableValidation);
            result.findings.push_back(fault->second);
        } else if (const auto [first, isNew] = firstWith.emplace(contents[index], index); !isNew) {
            result.findings.push_back(describeTwin(sets, index, first->second));
        }
    }
    return result;
}

} // namespace stoker::app
