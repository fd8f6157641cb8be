#pragma once

#include <QList>
#include <QPointF>
#include <QString>

namespace stoker::formats {

inline constexpr qint64 kMaxInkBytes = qint64{16} << 20;
inline constexpr int kMaxSvgDepth = 64;

/// The strokes of a pen, in the order in which they were made. y grows downward.
using Ink = QList<QList<QPointF>>;

struct InkFile {
    Ink ink;                ///< It has a point, and all are finite.
    QString title = {};     ///< An SVG's own.
    bool hasCurves = false; ///< Its points are then no samples of the pen's motion.
};

// Each throws Error naming `path`.
/// A line of IAM-OnDB: Stroke elements that hold Point elements.
[[nodiscard]] InkFile decodeStrokeXml(const QByteArray& bytes, const QString& path);
/// The paths, polylines and lines that are drawn with a stroke. No other file is read, whatever it links to.
[[nodiscard]] InkFile decodeSvg(const QByteArray& bytes, const QString& path);

/// Black ink on a white page.
[[nodiscard]] QByteArray encodeSvg(const Ink& ink, QPointF pageSize, double penWidth, const QString& title);

} // namespace stoker::formats
