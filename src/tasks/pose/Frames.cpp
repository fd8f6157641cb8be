#include "tasks/pose/Frames.h"

#include "core/Files.h"
#include "data/Images.h"
#include "data/Parallel.h"
#include "tasks/pose/Objects.h"
#include "tasks/pose/PoseSettings.h"
#include "tasks/pose/SceneFiles.h"

#include <QDir>
#include <QJsonArray>
#include <QSet>

#include <opencv2/imgproc.hpp>

namespace stoker::pose {
namespace {

constexpr qint64 kMaxListBytes = qint64{64} << 20;

/// The value of each object in the merged masks.
const std::map<qint64, int> kOcclusionGreys{{1, 21},  {5, 106},  {6, 128},  {8, 170},
                                            {9, 191}, {10, 213}, {11, 234}, {12, 255}};

QStringList linesOf(const QString& path)
{
    QStringList lines;
    for (const QString& line : decodeText(readFile(path, kMaxListBytes), path).split(u'\n')) {
        if (!line.trimmed().isEmpty() && !line.trimmed().startsWith(u'#'))
            lines << line.trimmed();
    }
    return lines;
}

QString keyOfFile(const QString& name)
{
    return frameKey(formats::hasImageExtension(name) ? QFileInfo(name).completeBaseName() : QFileInfo(name).fileName());
}

/// People round rotations, and the public sets are up to 1% off.
std::optional<cv::Matx33d> nearestRotation(const cv::Matx33d& matrix)
{
    constexpr double kMostSkew = 0.05;
    if (cv::norm(matrix * matrix.t() - cv::Matx33d::eye(), cv::NORM_INF) > kMostSkew || cv::determinant(matrix) < 0)
        return std::nullopt;
    cv::Matx33d left;
    cv::Matx33d right;
    cv::Vec3d stretches;
    cv::SVD::compute(matrix, stretches, left, right);
    return left * right;
}

class SceneReader {
public:
    SceneReader(const Scene& scene, const std::set<qint64>& wanted, const Settings& settings, const Progress& progress)
        : m_scene(scene)
        , m_wanted(wanted)
        , m_progress(progress)
        , m_cameras(settings)
        , m_unit(millimetresPer(settings[kPoseUnit]))
        , m_leastVisible(settings[kLeastVisible])
        , m_posesFile(scene.poses())
        , m_poses(readByFrame(m_posesFile))
    {
        if (const QString file = firstIn(scene.folder, {"scene_gt_info.json"}); !file.isEmpty())
            m_visibility = readByFrame(file);
        if (scene.layout == Layout::Occlusion)
            readValidFrames();
        const QString masks = firstIn(scene.folder, {scene.layout == Layout::Occlusion ? "merged_masks" : "mask"});
        if (scene.layout != Layout::Bop && !masks.isEmpty() && !QDir(masks).isEmpty()) {
            for (const data::DataFile& mask : picturesIn(masks))
                m_masks[keyOfFile(mask.name)] = mask;
        }
    }

    [[nodiscard]] Frames read() &&
    {
        const QString folder = firstIn(m_scene.folder, kPictureFolders);
        if (folder.isEmpty())
            throw Error(Message("%1 has poses, but no folder “rgb” of pictures beside it. Add that.", m_posesFile),
                        Problem::None, m_posesFile);
        const QString listing = m_scene.list.isEmpty() ? m_posesFile : m_scene.list;
        QSet<QString> expected;
        for (const QString& name : m_scene.list.isEmpty() ? m_poses.keys() : linesOf(m_scene.list))
            expected << keyOfFile(name);
        if (expected.isEmpty())
            m_frames.findings.push_back({Severity::Warning, Message("%1 lists no frame.", listing), listing});
        QSet<QString> missing = expected;
        for (const data::DataFile& picture : picturesIn(folder)) {
            const QString frame = keyOfFile(picture.name);
            missing.remove(frame);
            if (m_scene.list.isEmpty() || expected.contains(frame))
                take(picture, frame);
        }
        if (!missing.isEmpty())
            m_frames.findings.push_back(
                {Severity::Warning,
                 Message("Frames in %1 that have no picture in %2: %3, such as %4. They are left out.", listing, folder,
                         missing.size(), std::ranges::min(missing)),
                 listing});
        if (!m_frames.items.empty())
            append(m_frames.findings, doubtsAbout(m_frames.items.front().camera, m_frames.items.front().image));
        return std::move(m_frames);
    }

private:
    [[nodiscard]] std::vector<data::DataFile> picturesIn(const QString& folder)
    {
        std::vector<data::DataFile> files =
            data::listFiles({folder}, data::imageFiles(), {}, {m_progress.stop}, &m_frames.findings);
        for (data::DataFile& file : files)
            file = {m_scene.root, QDir(m_scene.root).relativeFilePath(file.path()), file.bytes};
        return files;
    }

    /// Each file in valid_poses/<object> ends in the number of a frame whose pose of that object can be trusted.
    void readValidFrames()
    {
        for (const QFileInfo& folder :
             QDir(m_scene.folder + "/valid_poses").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const std::optional<qint64> object = linemodId(folder.fileName());
            if (!object)
                continue;
            m_progress.report(0, 0);
            for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.txt"}, QDir::Files)) {
                if (const QStringList lines = linesOf(file.filePath()); !lines.isEmpty())
                    m_validFrames[*object] << frameKey(lines.back());
            }
        }
    }

    [[nodiscard]] bool counts(qint64 object, const QString& frame) const
    {
        if (!m_wanted.empty() && !m_wanted.contains(object))
            return false;
        if (m_scene.layout == Layout::Linemod)
            return m_scene.number().value_or(object) == object;
        if (m_scene.layout == Layout::Occlusion)
            return m_validFrames.isEmpty() ? kOcclusionGreys.contains(object)
                                           : m_validFrames.value(object).contains(frame);
        return true;
    }

    void take(const data::DataFile& picture, const QString& frame)
    {
        const std::optional<Camera> camera = m_poses.contains(frame) ? m_cameras.of(picture.path()) : Camera();
        if (!camera)
            throw Error(Message("Nothing says which camera took %1. Give it an entry in %2 of its scene, or set %3.",
                                picture.path(),
                                QString(m_scene.layout == Layout::Bop ? "scene_camera.json" : "info.yml"),
                                kCamera.spec.key),
                        kCamera.spec.key);
        try {
            if (Instances instances = instancesIn(picture, frame); !instances.empty())
                m_frames.items.push_back({picture, *camera, std::move(instances), m_scene.layout,
                                          m_masks.contains(frame) ? std::optional(m_masks[frame]) : std::nullopt});
        } catch (const Error& error) {
            ++m_frames.skipped;
            m_frames.findings.push_back(warningAbout(error, Message("The frame is left out."), picture.path()));
        }
    }

    [[nodiscard]] Instances instancesIn(const data::DataFile& picture, const QString& frame) const
    {
        const QJsonArray entries = m_poses.value(frame).toArray();
        if (entries.isEmpty())
            throw Error(Message("%1 has no pose in %2.", picture.path(), m_posesFile), Problem::Unlabelled,
                        picture.path());
        const auto refusal = [&](const Message& rule) {
            return Error(Message("In %1, a pose of frame %2 cannot be used: %3.", m_posesFile, frame, rule),
                         Problem::Unlabelled, picture.path());
        };
        const QJsonArray visibility = m_visibility.value(frame).toArray();
        Instances instances;
        for (qsizetype index = 0; index < entries.size(); ++index) {
            const QJsonValue entry = entries[index];
            bool isId = false;
            const qint64 object = entry["obj_id"].toVariant().toString().toUShort(&isId);
            if (!isId)
                throw refusal(Message("obj_id must be a whole number up to 65535"));
            if (!counts(object, frame) || visibility.at(index)["visib_fract"].toDouble(1) < m_leastVisible)
                continue;
            const auto matrix = numbersIn(entry["cam_R_m2c"], 9);
            const auto rotation = matrix ? nearestRotation(cv::Matx33d(matrix->data())) : std::nullopt;
            const auto translation = numbersIn(entry["cam_t_m2c"], 3);
            if (!rotation || !translation)
                throw refusal(rotation ? Message("cam_t_m2c must be 3 numbers")
                                       : Message("cam_R_m2c must be the 9 numbers of a rotation, row by row"));
            instances.push_back({object, {*rotation, cv::Vec3d(translation->data()) * m_unit}});
        }
        return instances;
    }

    const Scene& m_scene;
    const std::set<qint64>& m_wanted;
    const Progress& m_progress;
    CameraSearch m_cameras;
    double m_unit;
    double m_leastVisible;
    QString m_posesFile;
    QHash<QString, QJsonValue> m_poses;
    QHash<QString, QJsonValue> m_visibility;
    QHash<qint64, QSet<QString>> m_validFrames;
    QHash<QString, data::DataFile> m_masks;
    Frames m_frames;
};

} // namespace

Outline Frame::outlineIn(const cv::Mat1b& pixels, qint64 object) const
{
    if (std::ranges::count(instances, object, &Instance::object) != 1
        || (layout == Layout::Occlusion && !kOcclusionGreys.contains(object)))
        return {};
    std::vector<cv::Point> inside;
    cv::findNonZero(layout == Layout::Occlusion ? pixels == kOcclusionGreys.at(object) : pixels > 127, inside);
    std::vector<cv::Point> hull;
    if (!inside.empty())
        cv::convexHull(inside, hull);
    return clipped({hull.begin(), hull.end()}, pixels.size());
}

Frames readFrames(const Scenes& scenes, const std::set<qint64>& wanted, const Settings& settings,
                  const Progress& progress)
{
    constexpr int kParsingThreads = 4;
    std::vector<Frames> each(scenes.size());
    const auto read = [&](qint64 index) {
        try {
            each[index] = SceneReader(scenes[index], wanted, settings, {progress.stop}).read();
        } catch (const Cancelled&) {
            throw;
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            each[index].findings.push_back({Severity::Error, error.message(), error.file(), error.field()});
        }
    };
    data::forEachInParallel(std::ssize(scenes), kParsingThreads, read, progress);
    Frames all;
    for (Frames& frames : each) {
        std::ranges::move(frames.items, std::back_inserter(all.items));
        append(all.findings, frames.findings);
        all.skipped += frames.skipped;
    }
    return all;
}

} // namespace stoker::pose
