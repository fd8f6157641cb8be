#include "gui/state/Curve.h"

namespace stoker::gui {

Curve::Curve(const History& history, double batch, Quantity quantity)
    : m_history(history)
    , m_quantity(std::move(quantity))
{
    std::map<qint64, double> sizes{{0, batch}};
    for (const RunEvent& event : history.events) {
        if (const std::optional<double> size = samplesOfEach(event)) {
            sizes.erase(sizes.lower_bound(event.step), sizes.end()); // A resume has gone back to here.
            sizes[event.step] = *size;
        }
    }
    for (const auto& [step, size] : sizes)
        m_stretches.push_back({step, m_stretches.empty() ? 0 : placeOf(step, Abscissa::Samples), size});
}

std::vector<Quantity> Curve::quantitiesOf(const WatchedRun& run)
{
    using Kind = Quantity::Kind;
    std::vector<Quantity> all{{Kind::Loss, QStringLiteral("loss"), tr("Loss")}};
    for (const ScoreSpec& score : run.facts().task.scores)
        all.push_back({Kind::Score, score.key, tr("Validation %1").arg(score.label.text())});
    for (const auto& [name, values] : run.history().terms)
        all.push_back({Kind::Term, name, tr("Loss term %1").arg(name)});
    all.push_back({Kind::SampleRate, QStringLiteral("samples_per_s"), tr("Samples/s")});
    all.push_back({Kind::BatchRate, QStringLiteral("batches_per_s"), tr("Batches/s")});
    return all;
}

double Curve::batchOf(const WatchedRun& run)
{
    return toText(run.facts().details.settings.find(app::keys::kBatch).value_or(qint64{0})).toDouble();
}

double Curve::placeOf(qint64 step, Abscissa abscissa) const
{
    if (abscissa == Abscissa::Time)
        return m_history.seconds.summarise(0, step).sum;
    const Stretch& stretch = stretchOf(step);
    return abscissa == Abscissa::Step ? static_cast<double>(step)
                                      : stretch.samples + static_cast<double>(step - stretch.step) * stretch.size;
}

QList<QPointF> Curve::thinned(Abscissa abscissa, double lower, double upper, int columns, double smoothing) const
{
    QList<QPointF> points;
    const auto add = [&](qint64 step, double value) {
        points.append({placeOf(step, abscissa), std::isfinite(value) ? value : qQNaN()});
    };
    const Series* values = series();
    if (!values) {
        forEachPoint(add);
        return points;
    }
    const qint64 first = stepAt(lower, abscissa) - 1;
    const qint64 last = stepAt(upper, abscissa);
    const auto reach = static_cast<qint64>(std::ceil(smoothing * smoothing * static_cast<double>(last - first) / 20));
    for (const Column& column : values->thin(first, last, columns)) {
        const qint64 middle = (column.first + column.last) / 2;
        // As on the Train page, the mean is centred, and narrows towards the first step.
        const qint64 half = std::min(reach, (column.first - values->firstStep()) / 3);
        if (smoothing > 0 || column.summary.count < 2) {
            add(middle, column.summary.count > 0
                            ? valueOf(values->summarise(column.first - half, column.last + half).mean(), middle)
                            : qQNaN());
        } else {
            add(middle, valueOf(column.summary.maximum, middle));
            add(middle, valueOf(column.summary.minimum, middle));
        }
    }
    return points;
}

void Curve::forEachPoint(const std::function<void(qint64, double)>& visit) const
{
    if (const Series* values = series()) {
        for (qint64 step = values->firstStep(); step <= values->lastStep(); ++step) {
            if (const std::optional<Series::Point> point = values->at(step))
                visit(step, valueOf(point->value, step));
        }
    } else if (m_quantity.kind == Quantity::Kind::Score) {
        for (const ValidationRecord& validation : m_history.validations) {
            if (const auto score = validation.scores.find(m_quantity.key); score != validation.scores.end())
                visit(validation.step, score->second);
        }
    }
}

const Curve::Stretch& Curve::stretchOf(qint64 step) const
{
    const auto next = std::ranges::lower_bound(m_stretches, step, {}, &Stretch::step);
    return next == m_stretches.begin() ? *next : *std::prev(next);
}

qint64 Curve::stepAt(double place, Abscissa abscissa) const
{
    qint64 low = 0;
    for (qint64 high = m_history.loss.lastStep(); low < high;) {
        if (const qint64 middle = (low + high) / 2; placeOf(middle, abscissa) < place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Series* Curve::series() const
{
    using Kind = Quantity::Kind;
    if (m_quantity.kind == Kind::Score || m_quantity.kind == Kind::Term) {
        const auto term = m_history.terms.find(m_quantity.key);
        return m_quantity.kind == Kind::Term && term != m_history.terms.end() ? &term->second : nullptr;
    }
    return m_quantity.kind == Kind::Loss ? &m_history.loss : &m_history.seconds;
}

double Curve::valueOf(double recorded, qint64 step) const
{
    if (m_quantity.kind == Quantity::Kind::SampleRate)
        return stretchOf(step).size / recorded;
    return m_quantity.kind == Quantity::Kind::BatchRate ? 1 / recorded : recorded;
}

} // namespace stoker::gui
