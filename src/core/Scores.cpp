#include "core/Scores.h"

#include <cmath>

namespace stoker {

Message ScoreSpec::describe(double value) const
{
    if (std::isnan(value))
        return Message("–");
    const Decimal number{value, decimals};
    if (unit == u'%')
        return Message("%1%", number);
    return unit.isEmpty() ? Message("%1", number) : Message("%1 %2", number, unit);
}

bool isBetter(double value, double than, Better better)
{
    if (std::isnan(value) || std::isnan(than))
        return !std::isnan(value);
    return better == Better::Higher ? value > than : value < than;
}

} // namespace stoker
