#pragma once

#include "core/Schema.h"
#include "core/Strokes.h"

#include <QWidget>

class QSlider;
class QToolButton;

namespace stoker::gui {

class CompareView;

/// The brush of a CompareView, for a preview that takes a painting. It keeps the strokes.
class PaintBar : public QWidget {
    Q_OBJECT

public:
    explicit PaintBar(QWidget* parent = nullptr);

    void attachTo(CompareView& view);
    /// It shows only if one of a preview's `inputs` is a painting.
    void offer(const Schema& inputs);
    /// For another picture. It emits nothing.
    void forgetStrokes();
    /// The painting, if there is one.
    [[nodiscard]] Assignments changes() const;

Q_SIGNALS:
    void edited();
    void brushChanged();

private:
    void keepStrokes(Strokes strokes);
    [[nodiscard]] int brushPixels() const;

    QString m_key;
    Strokes m_strokes;
    QToolButton* m_paint;
    QSlider* m_size;
    QToolButton* m_undo;
    QToolButton* m_clear;
};

} // namespace stoker::gui
