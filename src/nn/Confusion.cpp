#include "nn/Confusion.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stoker::nn {

Confusion::Confusion(QStringList classes)
    : m_classes(std::move(classes))
    , m_true(m_classes.size())
    , m_predicted(m_classes.size())
    , m_right(m_classes.size())
{}

void Confusion::add(qint64 truth, qint64 predicted, qint64 count)
{
    const auto more = static_cast<double>(count);
    m_total += more;
    m_true.at(truth) += more;
    m_predicted.at(predicted) += more;
    m_right[truth] += truth == predicted ? more : 0;
    m_counts[{truth, predicted}] += more;
}

double Confusion::accuracy() const
{
    return std::reduce(m_right.begin(), m_right.end()) / m_total;
}

double Confusion::recall(qint64 label) const
{
    return m_right[label] / m_true[label];
}

double Confusion::precision(qint64 label) const
{
    return m_right[label] / m_predicted[label];
}

double Confusion::iou(qint64 label) const
{
    return m_right[label] / (m_true[label] + m_predicted[label] - m_right[label]);
}

double Confusion::dice(qint64 label) const
{
    return 2 * m_right[label] / (m_true[label] + m_predicted[label]);
}

double Confusion::mean(Measure measure) const
{
    double sum = 0;
    double counted = 0;
    for (qint64 label = 0; label < m_classes.size(); ++label) {
        if (const double value = (this->*measure)(label); !std::isnan(value)) {
            sum += value;
            ++counted;
        }
    }
    return sum / counted;
}

Table Confusion::byClass(const std::vector<std::pair<ScoreSpec, Measure>>& columns) const
{
    Table table{"classes", Message("By class"), Message("Class")};
    for (const QString& name : m_classes)
        table.rows.push_back({name});
    for (const auto& [column, measure] : columns) {
        table.columns.push_back(column);
        for (qint64 label = 0; label < m_classes.size(); ++label)
            table.rows[label].values.push_back((this->*measure)(label));
    }
    return table;
}

Table Confusion::mistakes() const
{
    if (m_classes.size() <= kMostInMatrix) {
        Table matrix{.key = "confusion",
                     .title = Message("Confusion matrix"),
                     .rowHeading = Message("True ↓  Predicted →"),
                     .kind = TableKind::Matrix};
        for (const QString& name : m_classes) {
            matrix.columns.push_back({name, Message::verbatim(name), {}, 0});
            matrix.rows.push_back({name, std::vector<double>(m_classes.size())});
        }
        for (const auto& [pair, count] : m_counts)
            matrix.rows[pair.first].values[pair.second] = count;
        return matrix;
    }
    constexpr std::size_t kMostListed = 500;
    Table list{
        "mistakes", Message("Commonest mistakes"), Message("True → Predicted"), {{"count", Message("Count"), {}, 0}}};
    for (const auto& [pair, count] : m_counts) {
        if (pair.first != pair.second)
            list.rows.push_back({m_classes[pair.first] + " → " + m_classes[pair.second], {count}});
    }
    std::ranges::stable_sort(list.rows, std::greater(), &TableRow::values);
    list.rows.resize(std::min(list.rows.size(), kMostListed));
    return list;
}

} // namespace stoker::nn
