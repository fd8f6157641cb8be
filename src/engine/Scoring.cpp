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
    std::vector<NamedValues> items;
    double seconds = 0;
    for (qint64 index = 0; index < m_count; ++index) {
        progress.report(index + 1, m_count);
        const qint64 item = index * m_dataset->size() / m_count;
        const std::optional<data::Tensors> decoded = usableItem(item, progress.stop);
        if (!decoded)
            continue;
        const Stopwatch scoring;
        items.push_back(predictor.score(*decoded, {progress.stop}));
        seconds += scoring.seconds();
        if (onSample)
            onSample(m_dataset->name(item), items.back());
    }
    return {std::ssize(items), predictor.summarise(items), seconds};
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

} // namespace stoker::engine
