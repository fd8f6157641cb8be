#include "cli/ScoreText.h"

#include "app/Recipes.h"

namespace stoker::cli {

ScoreText::ScoreText()
{
    for (const app::Recipe& recipe : app::builtInRecipes()) {
        for (const ScoreSpec& score : app::taskInfo(recipe.task).scores)
            m_specs.emplace(score.key, score);
    }
}

QString ScoreText::line(const NamedValues& scores) const
{
    QStringList parts;
    for (const auto& [key, value] : scores)
        parts << spec(key).label.text() + u' ' + spec(key).format(value);
    return parts.join(", ");
}

std::vector<Column> ScoreText::columns(const NamedValues& example) const
{
    std::vector<Column> result;
    for (const auto& [key, value] : example)
        result.push_back({spec(key).label.text(), Align::Right});
    return result;
}

QStringList ScoreText::cells(const NamedValues& example, const NamedValues& scores) const
{
    QStringList result;
    for (const auto& [key, value] : example)
        result << (scores.contains(key) ? spec(key).format(scores.at(key)) : QString());
    return result;
}

ScoreSpec ScoreText::spec(const QString& key) const
{
    const auto known = m_specs.find(key);
    return known != m_specs.end() ? known->second
                                  : ScoreSpec{.key = key, .label = Message::verbatim(key), .decimals = 4};
}

} // namespace stoker::cli
