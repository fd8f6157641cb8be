#pragma once

#include "data/Dataset.h"
#include "tasks/pose/Detection.h"
#include "tasks/pose/Frames.h"
#include "tasks/pose/Targets.h"

namespace stoker::pose {

inline constexpr auto kImageKey = "image";

/// A decoded item. It is valid while that lives.
struct SeenFrame {
    View view;
    Camera original; ///< Of the picture before it was scaled.
    Instances instances;

    [[nodiscard]] static SeenFrame of(const data::Tensors& item);
};

/// What scoring needs of an object's mesh. An item that is to be scored has it for each of its objects.
struct ScoredMesh {
    std::span<const cv::Point3f> vertices;
    double diameter = 0;
    bool isSymmetric = false;

    [[nodiscard]] static ScoredMesh of(const data::Tensors& item, qint64 object);
};

/// A training sample's picture, with its padding.
[[nodiscard]] View viewOfSample(const data::Tensors& sample);

/// Frames at the network's size. A set without a TargetMaker is one to be scored.
class FrameSet : public data::Dataset {
public:
    FrameSet(Settings settings, std::vector<Frame> frames, std::shared_ptr<const Meshes> meshes,
             std::optional<TargetMaker> targets = {});

    [[nodiscard]] qint64 size() const override { return std::ssize(m_frames); }
    [[nodiscard]] QString name(qint64 item) const override { return m_frames[item].image.name; }
    [[nodiscard]] QStringList files(qint64 item) const override;
    [[nodiscard]] std::vector<data::DataFile> sharedFiles() const override;
    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const override;
    [[nodiscard]] QByteArray signature() const override { return m_signature; }
    [[nodiscard]] QByteArray annotation(qint64 item) const override;
    [[nodiscard]] data::Tensors augment(const data::Tensors& parts, Random& random) const override;
    [[nodiscard]] data::Remarks glance(qint64 item) const override;
    [[nodiscard]] data::Scrutiny scrutinise(qint64 item) const override;

private:
    [[nodiscard]] Instances outlined(const Frame& frame, const Camera& original, const Camera& fitted,
                                     const std::vector<QByteArray>& contents) const;
    void addMesh(data::Tensors& item, qint64 object) const;

    Settings m_settings;
    std::vector<Frame> m_frames;
    std::shared_ptr<const Meshes> m_meshes;
    std::optional<TargetMaker> m_targets;
    int m_side;
    QByteArray m_signature;
};

} // namespace stoker::pose
