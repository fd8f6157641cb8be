#include "tasks/pose/SceneFiles.h"

#include "core/Error.h"
#include "data/Images.h"
#include "formats/Document.h"
#include "tasks/pose/PoseSettings.h"
#include "tasks/pose/Scenes.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace stoker::pose {
namespace {

bool isCamera(const Camera& camera)
{
    return camera.fx >= 1 && camera.fy >= 1 && std::isfinite(camera.fx + camera.fy + camera.cx + camera.cy);
}

std::optional<Camera> sharedCamera(QString folder)
{
    constexpr int kMostLevelsUp = 3;
    for (int level = 0; level <= kMostLevelsUp; ++level, folder = folder.section(u'/', 0, -2)) {
        const QString file = firstIn(folder, {"camera.json", "camera.yml"});
        if (file.isEmpty())
            continue;
        const QJsonValue entry = formats::readDocument(file);
        const auto numbers = numbersIn(QJsonArray{entry["fx"], entry["fy"], entry["cx"], entry["cy"]}, 4);
        if (!numbers || !isCamera(Camera::fromNumbers(*numbers)))
            throw Error(
                Message("%1 must give fx, fy, cx and cy, in pixels. Correct it, or set %2.", file, kCamera.spec.key),
                Problem::Unreadable, file);
        return Camera::fromNumbers(*numbers);
    }
    return std::nullopt;
}

} // namespace

QString frameKey(const QString& stem)
{
    bool isNumber = false;
    const qint64 number = stem.toLongLong(&isNumber);
    return isNumber ? QString::number(number) : stem;
}

QHash<QString, QJsonValue> readByFrame(const QString& path)
{
    const QJsonValue document = formats::readDocument(path);
    if (!document.isObject())
        throw Error(Message("%1 must map each frame's number to its entry. Correct it, or copy the file again.", path),
                    Problem::Unreadable, path);
    const QJsonObject frames = document.toObject();
    QHash<QString, QJsonValue> entries;
    for (auto entry = frames.begin(); entry != frames.end(); ++entry)
        entries[frameKey(entry.key())] = entry.value();
    return entries;
}

std::optional<std::vector<double>> numbersIn(const QJsonValue& value, std::size_t count)
{
    std::vector<double> numbers;
    for (const QJsonValue item : value.toArray()) {
        for (const QJsonValue number : item.isArray() ? item.toArray() : QJsonArray{item}) {
            bool isNumber = false;
            numbers.push_back(number.toVariant().toDouble(&isNumber));
            if (!isNumber)
                return std::nullopt;
        }
    }
    const bool areUsable =
        numbers.size() == count && std::ranges::all_of(numbers, [](double number) { return std::abs(number) < 1e9; });
    return areUsable ? std::optional(numbers) : std::nullopt;
}

Findings doubtsAbout(const Camera& camera, const data::DataFile& picture)
{
    cv::Size size;
    try {
        size = data::factsOf(picture).size;
    } catch (const Error&) {
        return {}; // Whoever decodes it says why.
    }
    if (camera.suits(size))
        return {};
    return {{Severity::Warning,
             Message("%1 is %2, but its camera has its centre at (%3; %4). If the pictures were resized or cropped, "
                     "fx, fy, cx and cy must be changed to match, or every pose is wrong.",
                     picture.path(), data::sizeText(size), std::round(camera.cx), std::round(camera.cy)),
             picture.path(), kCamera.spec.key}};
}

CameraSearch::CameraSearch(const Settings& settings)
{
    static const QRegularExpression between(R"([\s;\[\]()]+)");
    std::vector<double> numbers;
    for (const QString& word : settings[kCamera].join(u' ').split(between, Qt::SkipEmptyParts))
        numbers.push_back(word.toDouble());
    if (numbers.empty())
        return;
    if (numbers.size() != 4 || std::ranges::count(numbers, 0.0) > 0 || !isCamera(Camera::fromNumbers(numbers)))
        throw UsageError(
            Message("%1 must be fx, fy, cx and cy in pixels, such as 572.4, 573.6, 325.3, 242.", kCamera.spec.key),
            kCamera.spec.key);
    m_stated = Camera::fromNumbers(numbers);
}

std::optional<Camera> CameraSearch::of(const QString& picture)
{
    if (m_stated)
        return m_stated;
    const QFileInfo info(picture);
    if (m_latest.path != info.path()) {
        Folder folder{info.path(), firstIn(picture.section(u'/', 0, -3), {"scene_camera.json", "info.yml"})};
        if (folder.file.isEmpty())
            folder.shared = sharedCamera(folder.path);
        else
            folder.byFrame = readByFrame(folder.file);
        m_latest = std::move(folder);
    }
    const QString frame = frameKey(info.completeBaseName());
    if (!m_latest.byFrame.contains(frame))
        return m_latest.file.isEmpty() ? m_latest.shared : sharedCamera(m_latest.path);
    const std::vector<double> matrix =
        numbersIn(m_latest.byFrame.value(frame)["cam_K"], 9).value_or(std::vector<double>(9));
    const Camera camera{matrix[0], matrix[4], matrix[2], matrix[5]};
    if (!isCamera(camera) || matrix[6] != 0 || matrix[7] != 0)
        throw Error(Message("In %1, cam_K of frame %2 must be the 9 numbers fx, 0, cx, 0, fy, cy, 0, 0, 1. Correct it.",
                            m_latest.file, frame),
                    Problem::Unreadable, m_latest.file);
    return camera;
}

} // namespace stoker::pose
