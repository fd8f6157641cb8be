#pragma once

#include "core/Finding.h"
#include "core/Progress.h"

#include <opencv2/core/types.hpp>

#include <set>

namespace stoker::pose {

/// What a model knows of an object. It travels with the weights.
struct KnownObject {
    qint64 id = 0;
    QString name = {};
    cv::Point3d least = {}; ///< The corners of the box around its mesh.
    cv::Point3d greatest = {};
    bool isSymmetric = false;
};

/// In the order of the network's classes. Throws Error if the settings about them disagree.
[[nodiscard]] std::vector<KnownObject> knownObjects(const Settings& settings);
void storeKnownObjects(const std::vector<KnownObject>& objects, Settings& settings);

struct Mesh {
    KnownObject object;
    std::vector<cv::Point3f> vertices;
    std::vector<cv::Point3f> extremes = {}; ///< The outermost vertices in many directions, which decide its silhouette.
    double diameter = 0;
    QString file = {};

    [[nodiscard]] static Mesh of(qint64 id, std::vector<cv::Point3f> vertices);
};

using Meshes = std::map<qint64, Mesh>;

/// The ids that a setting lists, by number or by their names in Linemod. Throws UsageError for anything else.
[[nodiscard]] std::set<qint64> idsIn(const Setting<QStringList>& setting, const Settings& settings);
[[nodiscard]] std::optional<qint64> linemodId(const QString& name);

/// The meshes of those objects, from `data.models` or else from the folder for them that is nearest above `scene`. One
/// that cannot be used is left out, with a finding of severity Error.
[[nodiscard]] Meshes readMeshes(const std::set<qint64>& ids, const QString& scene, const Settings& settings,
                                Findings& findings, const Progress& progress);

} // namespace stoker::pose
