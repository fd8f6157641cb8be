#include "tasks/pose/Targets.h"

#include "tasks/pose/PoseSettings.h"

#include <ATen/ATen.h>

namespace stoker::pose {
namespace {

Anchors anchorsFor(const Settings& settings)
{
    const Scaling scaling = Scaling::of(settings);
    return {scaling.side, scaling.levels};
}

/// Not at::full(), which would start a team of OpenMP threads for each loader thread.
template <typename Value>
std::span<Value> addFilled(data::Tensors& tensors, const char* key, at::IntArrayRef shape, Value value)
{
    const at::Tensor& tensor = tensors[key] = at::empty(shape, c10::CppTypeToScalarType<Value>::value);
    const std::span values(tensor.data_ptr<Value>(), tensor.numel());
    std::ranges::fill(values, value);
    return values;
}

/// Keeps at most `room` of them, and returns for how many each one stands.
float thin(std::vector<AnchorMatch>& matches, qint64 room, Random& random)
{
    const qint64 count = std::ssize(matches);
    if (count <= room)
        return 1;
    for (qint64 index = 0; index < room; ++index)
        std::swap(matches[index], matches[index + random.below(count - index)]);
    matches.resize(room);
    return static_cast<float>(count) / static_cast<float>(room);
}

void describe(std::span<float> row, const Anchor& anchor, const Instance& instance)
{
    const cv::Vec3f place = cv::Vec3d(anchor.centre.x, anchor.centre.y, anchor.stride);
    const cv::Vec4f box = encodeBox(instance.box(), anchor);
    const cv::Matx33f rotation = instance.pose.rotation();
    const cv::Vec3f translation = instance.pose.translation();
    std::ranges::copy(place.val, &row[slot::kAnchor]);
    std::ranges::copy(box.val, &row[slot::kBox]);
    std::ranges::copy(rotation.val, &row[slot::kRotation]);
    std::ranges::copy(translation.val, &row[slot::kTranslation]);
}

} // namespace

cv::Vec4d encodeBox(const cv::Rect2d& box, const Anchor& anchor)
{
    const cv::Point2d offset = (box.tl() + box.br()) / 2 - anchor.centre;
    return {offset.y / anchor.size.height, offset.x / anchor.size.width, std::log(box.height / anchor.size.height),
            std::log(box.width / anchor.size.width)};
}

cv::Rect2d decodeBox(const cv::Vec4d& code, const Anchor& anchor)
{
    return Anchor{anchor.centre + cv::Point2d(code[1] * anchor.size.width, code[0] * anchor.size.height),
                  {anchor.size.width * std::exp(code[3]), anchor.size.height * std::exp(code[2])}}
        .box();
}

TargetMaker::TargetMaker(const Settings& settings, std::vector<qint64> classes, const Meshes& meshes,
                         const std::vector<Frame>& frames)
    : m_anchors(anchorsFor(settings))
    , m_classes(std::move(classes))
    , m_points(at::zeros({std::ssize(m_classes), settings[kLossPoints], 3}))
{
    // A symmetric slot compares every point with every other, so there are few.
    constexpr qint64 kSlotsPerSymmetric = 8;
    constexpr qint64 kSlotsPerObject = 48;
    constexpr qint64 kMostObjects = 8;
    const qint64 count = m_points.size(1);
    for (qint64 index = 0; index < std::ssize(m_classes); ++index) {
        const auto found = meshes.find(m_classes[index]);
        if (found == meshes.end())
            continue;
        const Mesh& mesh = found->second;
        if (mesh.object.isSymmetric)
            m_symmetric.insert(mesh.object.id);
        cv::Mat_<cv::Point3f> points(1, static_cast<int>(count), static_cast<cv::Point3f*>(m_points[index].data_ptr()));
        for (int point = 0; point < count; ++point)
            points(point) = mesh.vertices[point * std::ssize(mesh.vertices) / count];
    }
    qint64 mostSymmetric = 0;
    qint64 mostPlain = 0;
    for (const Frame& frame : frames) {
        const qint64 symmetric = std::ranges::count_if(
            frame.instances, [&](const Instance& instance) { return m_symmetric.contains(instance.object); });
        mostSymmetric = std::max(mostSymmetric, symmetric);
        mostPlain = std::max<qint64>(mostPlain, std::ssize(frame.instances) - symmetric);
    }
    m_symmetricSlots = mostSymmetric == 0 ? 0 : kSlotsPerSymmetric * std::clamp<qint64>(mostSymmetric, 2, kMostObjects);
    m_slots = m_symmetricSlots + kSlotsPerObject * std::min(mostPlain, kMostObjects);
}

data::Tensors TargetMaker::make(const Instances& instances, Random& random) const
{
    data::Tensors targets{{kPointsKey, m_points}};
    const auto labels = addFilled<int16_t>(targets, kLabelsKey, {m_anchors.count()}, kBackground);
    const auto slotOf = addFilled(targets, kSlotOfKey, {m_anchors.count()}, static_cast<int16_t>(m_slots));
    const auto rows = addFilled<float>(targets, kSlotsKey, {m_slots, slot::kColumns}, 0);
    const auto indices = addFilled<int64_t>(targets, kIndicesKey, {m_slots, 2}, 0);

    std::vector<cv::Rect2d> boxes;
    for (const Instance& instance : instances)
        boxes.push_back(instance.box());
    const AnchorMatches matches = m_anchors.match(boxes);
    for (const qint64 anchor : matches.ignored)
        labels[anchor] = kIgnored;
    std::vector<AnchorMatch> symmetric;
    std::vector<AnchorMatch> plain;
    for (const AnchorMatch& match : matches.positives) {
        const qint64 object = instances[match.box].object;
        labels[match.anchor] = static_cast<int16_t>(std::ranges::find(m_classes, object) - m_classes.begin());
        (m_symmetric.contains(object) ? symmetric : plain).push_back(match);
    }

    const auto fill = [&](std::vector<AnchorMatch>& group, qint64 next, qint64 end) {
        const float weight = thin(group, end - next, random);
        for (const auto [anchor, box] : group) {
            const std::span<float> row = rows.subspan(next * slot::kColumns, slot::kColumns);
            row[slot::kWeight] = weight;
            describe(row, m_anchors.at(anchor), instances[box]);
            indices[2 * next] = anchor;
            indices[2 * next + 1] = labels[anchor];
            slotOf[anchor] = static_cast<int16_t>(next++);
        }
    };
    fill(symmetric, 0, m_symmetricSlots);
    fill(plain, m_symmetricSlots, m_slots);
    if (m_symmetricSlots > 0)
        std::ranges::fill(addFilled<uint8_t>(targets, kSymmetricKey, {m_symmetricSlots}, 0).first(symmetric.size()), 1);
    return targets;
}

Instances taughtBy(const data::Tensors& sample, const Settings& settings)
{
    const Anchors anchors = anchorsFor(settings);
    const QStringList ids = settings[kObjectIds];
    const at::Tensor rows = sample.at(kSlotsKey).to(at::kDouble);
    const auto indices = sample.at(kIndicesKey).accessor<int64_t, 2>();
    Instances instances;
    for (int64_t index = 0; index < rows.size(0); ++index) {
        const std::span<const double> row{rows[index].const_data_ptr<double>(), slot::kColumns};
        const Pose pose{cv::Matx33d(&row[slot::kRotation]), cv::Vec3d(&row[slot::kTranslation])};
        if (row[slot::kWeight] > 0
            && std::ranges::none_of(instances, [&](const Instance& other) { return other.pose.matrix == pose.matrix; }))
            instances.push_back({ids.at(indices[index][1]).toLongLong(), pose,
                                 outlineOf(decodeBox(cv::Vec4d(&row[slot::kBox]), anchors.at(indices[index][0])))});
    }
    return instances;
}

} // namespace stoker::pose
