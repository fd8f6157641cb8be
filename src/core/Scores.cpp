#include "core/Scores.h"

#include <QLocale>

#include <cmath>

namespace stoker {

QString ScoreSpec::format(double value) const
{
    if (std::isnan(value))
        return QStringLiteral("–");
    const QString number = QLocale().toString(value, 'f', decimals);
    return unit.isEmpty() ? number : number + u' ' + unit;
}

bool isBetter(double value, double than, Better better)
{
    if (std::isnan(value) || std::isnan(than))
        return !std::isnan(value);
    return better == Better::Higher ? value > than : value < than;
}

} // namespace stoker
