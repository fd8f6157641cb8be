#pragma once

#include <QObject>

#include <optional>

namespace stoker::gui {

/// The stretch of steps that all plots of a run show, and the step under the pointer.
class StepAxis : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] double lower() const { return m_lower; }
    [[nodiscard]] double upper() const { return m_upper; }
    /// While following, the axis spans the whole history and grows with it.
    [[nodiscard]] bool isFollowing() const { return m_following; }
    [[nodiscard]] std::optional<double> hover() const { return m_hover; }

    /// `plannedSteps` is 0 if unknown. Emits nothing, since new steps are drawn at a pace of their own; returns whether
    /// the stretch changed.
    bool setExtent(qint64 lastStep, qint64 plannedSteps);
    void setFollowing(bool following);
    /// Stops following, unless the stretch takes in the whole history.
    void show(double lower, double upper);
    void setHover(std::optional<double> step);

Q_SIGNALS:
    void changed();
    void hovered();

private:
    double m_lower = 0;
    double m_upper = 1;
    double m_whole = 1;
    bool m_following = true;
    std::optional<double> m_hover;
};

} // namespace stoker::gui
