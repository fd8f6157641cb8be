#pragma once

#include <QStringList>

namespace stoker::classify {

/// How the names in a table's column lead to pictures.
struct PictureReading {
    QString folder = {};
    QString extension = {};   ///< To be added, with its dot.
    qsizetype partsKept = 0;  ///< Of a path from another machine, so many parts at its end; 0 for all.
    qsizetype found = 0;      ///< Of the names that were tried.
    QString rivalFolder = {}; ///< Another that has pictures of the same names.

    [[nodiscard]] QString pathOf(const QString& name) const;
    /// The same, or with another usual extension if only that exists.
    [[nodiscard]] QString existingPathOf(const QString& name) const;
};

/// The folders where the pictures of a table may lie, the likeliest first: its own, those below it, and those above.
[[nodiscard]] QStringList foldersAround(const QString& table);

/// The reading under which most of a few `names` are pictures.
[[nodiscard]] PictureReading bestPictureReading(const QStringList& names, const QStringList& folders,
                                                const QString& table);

} // namespace stoker::classify
