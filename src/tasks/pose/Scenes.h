#pragma once

#include "core/Message.h"
#include "core/Progress.h"

#include <QStringList>

#include <optional>
#include <set>
#include <vector>

namespace stoker::pose {

enum class Layout : quint8 { Bop, Linemod, Occlusion };
enum class Split : quint8 { None, Train, Validation, Test };

/// A folder of frames with their poses, or the part of it that one list names.
struct Scene {
    QString root; ///< The location that was named, ending in a slash.
    QString folder;
    Layout layout = Layout::Bop;
    Split split = Split::None;
    QString list = {};

    /// The file of its poses.
    [[nodiscard]] QString poses() const;
    /// That of its folder. In Linemod it is also the id of the one object whose poses count.
    [[nodiscard]] std::optional<qint64> number() const;
};

using Scenes = std::vector<Scene>;

/// The scenes in and below the locations, without those of Linemod that are about none of `wanted`, unless that is
/// empty. Throws Error, with `field`, for a location that has none.
[[nodiscard]] Scenes findScenes(const QStringList& locations, const std::set<qint64>& wanted, const QString& field,
                                const Progress& progress);

/// Those of the first of the splits that has any.
[[nodiscard]] Scenes firstSplit(const Scenes& scenes, std::initializer_list<Split> splits);
/// Such as "50 scenes in the BOP layout (train_pbr)".
[[nodiscard]] Message describe(const Scenes& scenes);

/// The folder of the scene that a picture, a mask or a depth map lies in, if any.
[[nodiscard]] std::optional<QString> sceneOf(const QString& file);
/// The path of the first of those files that a folder has; empty if it has none.
[[nodiscard]] QString firstIn(const QString& folder, const QStringList& names);

inline const QStringList kPictureFolders{"rgb", "gray"};

} // namespace stoker::pose
