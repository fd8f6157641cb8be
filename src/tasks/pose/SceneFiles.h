#pragma once

#include "core/Settings.h"
#include "data/FileList.h"
#include "tasks/pose/Geometry.h"

#include <QHash>
#include <QJsonValue>

namespace stoker::pose {

/// How a scene's files know a frame: by its number without padding, or else by the stem of its picture.
[[nodiscard]] QString frameKey(const QString& stem);

/// A file that says something of each frame, by frameKey(). Throws Error naming it.
[[nodiscard]] QHash<QString, QJsonValue> readByFrame(const QString& path);

/// Exactly `count` finite numbers, from a list or a list of rows.
[[nodiscard]] std::optional<std::vector<double>> numbersIn(const QJsonValue& value, std::size_t count);

/// A warning if the picture seems to have been resized since the camera was measured. None if it cannot be read.
[[nodiscard]] Findings doubtsAbout(const Camera& camera, const data::DataFile& picture);

/// Finds the camera that took a picture: `data.camera`, its scene's entry for it, or a camera.json in or above its
/// folder.
class CameraSearch {
public:
    /// Throws UsageError for a `data.camera` that is none.
    explicit CameraSearch(const Settings& settings);

    /// It has no size. Throws Error for a file that should say, and cannot be read or makes no sense.
    [[nodiscard]] std::optional<Camera> of(const QString& picture);

private:
    struct Folder {
        QString path = {};
        QString file = {};
        QHash<QString, QJsonValue> byFrame = {};
        std::optional<Camera> shared = {};
    };

    std::optional<Camera> m_stated;
    Folder m_latest;
};

} // namespace stoker::pose
