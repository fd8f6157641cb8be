#pragma once

#include "data/Pairing.h"
#include "tasks/segment/MaskedSet.h"

#include <QSet>

namespace stoker::segment {

/// The masks that one setting names, to be paired with the pictures of one set or more.
class MaskPool {
public:
    /// Throws Error if the setting is empty, and offers a folder near `pictures` that looks like masks.
    MaskPool(const Settings& settings, const Setting<QStringList>& source, const Setting<QStringList>& pictures,
             const Progress& progress);

    /// The pictures that `source` names, each with its mask, screened. Throws DataError if none is usable.
    [[nodiscard]] MaskedFiles pairWith(const Setting<QStringList>& source, SetUse use, const Progress& progress);
    /// The masks that no picture has taken.
    [[nodiscard]] std::vector<data::DataFile> unused() const;

private:
    const Settings& m_settings;
    QString m_field;
    std::vector<data::DataFile> m_masks;
    QSet<QString> m_used;
    Findings m_findings;
};

} // namespace stoker::segment
