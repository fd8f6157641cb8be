#include "engine/Scoring.h"

#include "core/Error.h"
#include "core/Stopwatch.h"
#include "data/Abandonable.h"

namespace stoker::engine {

Scorer::Scorer(std::shared_ptr<const data::Dataset> dataset, qint64 mostItems, qint64 cacheBytes,
               std::function<void(const Finding&)> onFinding)
    : m_dataset(std::move(dataset))
    , m_count(std::min(m_dataset->size(), mostItems))
    , m_onFinding(std::move(onFinding))
    , m_cache(cacheBytes)
{}

SetScores Scorer::score(Predictor& predictor, const Progress& progress, const SampleListener& onSample)
{
    const std::unique_ptr<Tally> tally = predictor.beginScoring();
    SetScores result;
    for (qint64 index = 0; index < m_count;) {
        std::vector<NamedItem> group;
        for (; index < m_count && std::ssize(group) < tally->groupSize(); ++index) {
            progress.report(index + 1, m_count);
            const qint64 item = index * m_dataset->size() / m_count;
            if (std::optional<data::Tensors> decoded = usableItem(item, progress.stop))
                group.push_back({m_dataset->name(item), std::move(*decoded)});
        }
        if (group.empty())
            break;
        const Stopwatch scoring;
        const std::vector<NamedValues> scores = tally->add(group, {progress.stop});
        result.seconds += scoring.seconds();
        result.count += std::ssize(group);
        for (std::size_t place = 0; onSample && place < group.size(); ++place)
            onSample(group[place].name, scores.at(place));
    }
    if (result.count > 0) {
        result.scores = tally->scores();
        result.report = tally->report();
    }
    return result;
}

std::optional<data::Tensors> Scorer::usableItem(qint64 item, const std::stop_token& stop)
{
    if (m_unusable.contains(item))
        return std::nullopt;
    try {
        return m_cache.get(
            item, [&] { return data::abandonable([dataset = m_dataset, item] { return dataset->load(item); }, stop); });
    } catch (const Cancelled&) {
        throw;
    } catch (const StorageError&) {
        throw; // It may pass, and scores of different items could not be compared.
    } catch (const Error& error) {
        m_unusable.insert(item);
        m_onFinding(warningAbout(error, Message("It is not scored."), m_dataset->files(item).value(0)));
        return std::nullopt;
    }
}

double estimateScoring(const std::shared_ptr<const data::Dataset>& dataset, qint64 count, qint64 fewest,
                       Predictor& predictor, const Progress& progress)
{
    const qint64 tried = std::min(count, std::max(fewest, predictor.beginScoring()->groupSize()));
    const SetScores scores = Scorer(dataset, tried, 0, [](const Finding&) {}).score(predictor, progress);
    return scores.seconds * static_cast<double>(count) / static_cast<double>(std::max<qint64>(scores.count, 1));
}

} // namespace stoker::engine
