#include "gui/plots/StepAxis.h"

#include <algorithm>
#include <cmath>

namespace stoker::gui {
namespace {

constexpr double kFewestSteps = 10;
constexpr double kAxisGrowth = 1.15;

} // namespace

bool StepAxis::setExtent(qint64 lastStep, qint64 plannedSteps)
{
    // The axis grows in jumps, so that it mostly stands still and plots without new points need no redrawing.
    const auto last = static_cast<double>(lastStep);
    const double jumps = std::ceil(std::log(std::max(last, kFewestSteps) / kFewestSteps) / std::log(kAxisGrowth));
    m_whole = kFewestSteps * std::pow(kAxisGrowth, jumps);
    if (plannedSteps > 0)
        m_whole = std::max(last, std::min(m_whole, static_cast<double>(plannedSteps)));
    return m_following && std::exchange(m_upper, m_whole) != m_whole;
}

void StepAxis::setFollowing(bool following)
{
    m_following = following;
    if (following) {
        m_lower = 0;
        m_upper = m_whole;
    }
    Q_EMIT changed();
}

void StepAxis::show(double lower, double upper)
{
    const double span = std::max(upper - lower, kFewestSteps);
    if (span >= m_whole) {
        setFollowing(true);
        return;
    }
    m_lower = std::clamp((lower + upper - span) / 2, 0.0, m_whole - span);
    m_upper = m_lower + span;
    setFollowing(false);
}

void StepAxis::setHover(std::optional<double> step)
{
    if (std::exchange(m_hover, step) != step)
        Q_EMIT hovered();
}

} // namespace stoker::gui
