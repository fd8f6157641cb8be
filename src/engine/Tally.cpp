#include "engine/Tally.h"

namespace stoker::engine {
namespace {

class MeanTally : public Tally {
public:
    using Score = std::function<NamedValues(const data::Tensors&, const Progress&)>;

    explicit MeanTally(Score score)
        : m_score(std::move(score))
    {}

    std::vector<NamedValues> add(const std::vector<NamedItem>& items, const Progress& progress) override
    {
        std::vector<NamedValues> each;
        for (const NamedItem& item : items) {
            for (const auto& [key, value] : each.emplace_back(m_score(item.tensors, progress))) {
                m_sums[key] += value;
                ++m_counts[key];
            }
        }
        return each;
    }

    [[nodiscard]] NamedValues scores() const override
    {
        NamedValues means = m_sums;
        for (auto& [key, sum] : means)
            sum /= m_counts.at(key);
        return means;
    }

private:
    Score m_score;
    NamedValues m_sums;
    NamedValues m_counts;
};

} // namespace

std::unique_ptr<Tally> meanTally(MeanTally::Score score)
{
    return std::make_unique<MeanTally>(std::move(score));
}

} // namespace stoker::engine
