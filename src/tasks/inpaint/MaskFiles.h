#pragma once

#include "core/Settings.h"
#include "data/FileList.h"
#include "data/ItemCache.h"
#include "engine/Model.h"

#include <QHash>

#include <opencv2/core/mat.hpp>

namespace stoker::inpaint {

/// How a mask's pixels become a hole. The brightest channel counts, or else the opacity if that varies; 0 and 1 count
/// as black and white.
struct MaskReading {
    int threshold = 0;
    bool holeIsBlack = false;

    [[nodiscard]] cv::Mat1b decode(const QByteArray& bytes, const QString& path) const;
    [[nodiscard]] cv::Mat1b read(const QString& path) const;
};

[[nodiscard]] cv::Mat1b stretched(const cv::Mat1b& hole, cv::Size size);

/// The masks that the settings name, if any.
class MaskFiles {
public:
    /// Decides how the masks are read and whether they belong to `pictures`, and takes them out of those. What the user
    /// should know of that goes into `findings`.
    MaskFiles(const Settings& settings, std::vector<data::DataFile>& pictures, Findings& findings,
              const Progress& progress);

    /// The own mask of each of `pictures`, by its path; none if masks are drawn at random.
    [[nodiscard]] QHash<QString, data::DataFile> pairedWith(std::vector<data::DataFile>& pictures) const;
    [[nodiscard]] bool arePaired() const { return m_arePaired; }
    [[nodiscard]] const std::vector<data::DataFile>& files() const { return m_files; }
    [[nodiscard]] const MaskReading& reading() const { return m_reading; }
    /// One at random, stretched to the size of a sample. One that cannot be decoded gives way to the next. Thread-safe.
    [[nodiscard]] cv::Mat1b draw(Random& random) const;

private:
    void survey(const Settings& settings, Findings& findings, const Progress& progress);

    std::vector<data::DataFile> m_files;
    MaskReading m_reading;
    cv::Size m_sampleSize;
    bool m_arePaired = false;
    mutable data::ItemCache m_cache;
};

/// As Task::completeInputs(): gives each picture the mask of its name, or the only one.
[[nodiscard]] Findings giveMasks(std::vector<engine::PredictionInput>& inputs, Settings settings,
                                 const Progress& progress);

} // namespace stoker::inpaint
