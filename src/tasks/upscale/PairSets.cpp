#include "tasks/upscale/PairSets.h"

#include "core/Error.h"
#include "engine/EngineSettings.h"
#include "formats/ImageFile.h"
#include "nn/ImageScores.h"
#include "tasks/upscale/ImagePair.h"
#include "tasks/upscale/PairFiles.h"
#include "tasks/upscale/SampleImages.h"
#include "tasks/upscale/UpscaleSettings.h"

#include <opencv2/core.hpp>

namespace stoker::upscale {

namespace {

constexpr int kAnySide = std::numeric_limits<int>::max();

/// One of the eight ways to lay a square down.
cv::Mat turned(const cv::Mat& image, qint64 way)
{
    cv::Mat result = (way & 1) != 0 ? cv::Mat(image.t()) : image.clone();
    if ((way & 2) != 0)
        cv::flip(result, result, 0);
    if ((way & 4) != 0)
        cv::flip(result, result, 1);
    return result;
}

class PairSet : public data::Dataset {
public:
    explicit PairSet(const Settings& settings)
        : m_scale(scaleOf(settings))
        , m_crop(static_cast<int>(settings[kCrop]))
        , m_ways(settings[kAugment] ? 8 : 1)
    {}

    [[nodiscard]] data::Tensors augment(const data::Tensors& item, Random& random) const override
    {
        const ImagePair pair = ImagePair::viewOf(item);
        const int side = m_crop / m_scale;
        const auto left = static_cast<int>(random.below(pair.input.cols - side + 1));
        const auto top = static_cast<int>(random.below(pair.input.rows - side + 1));
        const qint64 way = random.below(m_ways);
        const ImagePair crop = pair.part({left, top, side, side});
        return ImagePair{turned(crop.input, way), turned(crop.original, way)}.toTensors();
    }

protected:
    [[nodiscard]] int scale() const { return m_scale; }
    [[nodiscard]] int crop() const { return m_crop; }

private:
    int m_scale;
    int m_crop;
    qint64 m_ways;
};

class StoredPairs : public PairSet {
public:
    struct Sides {
        int least = 0;
        int most = kAnySide;
    };

    StoredPairs(const Settings& settings, std::vector<PairFile> files, Sides sides)
        : PairSet(settings)
        , m_files(std::move(files))
        , m_sides(sides)
    {}

    [[nodiscard]] qint64 size() const override { return std::ssize(m_files); }
    [[nodiscard]] QString name(qint64 item) const override { return m_files[item].original.name; }

    [[nodiscard]] QStringList files(qint64 item) const override
    {
        const PairFile& pair = m_files[item];
        return pair.input ? QStringList{pair.original.path, pair.input->path} : QStringList{pair.original.path};
    }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& contents) const override
    {
        const PairFile& file = m_files[item];
        const cv::Mat original = formats::decodeImage(contents[0], file.original.path);
        const cv::Mat input = file.input ? formats::decodeImage(contents[1], file.input->path) : cv::Mat();
        if (std::min(original.cols, original.rows) / scale() * scale() < m_sides.least
            || (file.input && !fitsScale(input.size(), original.size(), scale())))
            throw Error(Message("%1 has changed its size since the run began.", file.original.path));

        const ImagePair pair =
            file.input ? ImagePair::aligned(input, original, scale()) : ImagePair::fromOriginal(original, scale());
        return pair.part(middleOf(pair.input.size(), m_sides.most / scale())).toTensors();
    }

private:
    std::vector<PairFile> m_files;
    Sides m_sides;
};

class GeneratedPairs : public PairSet {
public:
    GeneratedPairs(const Settings& settings, qint64 first, qint64 count)
        : PairSet(settings)
        , m_first(first)
        , m_count(count)
    {}

    [[nodiscard]] qint64 size() const override { return m_count; }
    [[nodiscard]] QString name(qint64 item) const override { return QString("sample-%1").arg(m_first + item + 1); }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& /*contents*/) const override
    {
        constexpr int kUsualSide = 192;
        return ImagePair::fromOriginal(drawSampleImage(m_first + item, std::max(kUsualSide, crop())), scale())
            .toTensors();
    }

private:
    qint64 m_first;
    qint64 m_count;
};

SizeNeeded neededToScore(const Settings& settings)
{
    return {nn::kSsimWindow + 2 * scaleOf(settings), Message("to score it")};
}

void checkDataSettings(const Settings& settings)
{
    const qint64 crop = settings[kCrop];
    const int scale = scaleOf(settings);
    if (crop % scale != 0) {
        throw UsageError(Message("%1 must be a multiple of the scale, %2. Use %3, not %4.", kCrop.spec.key, scale,
                                 crop + scale - crop % scale, crop),
                         kCrop.spec.key);
    }
    for (const PairSource source :
         {PairSource{engine::kTrainingData, kInputs}, {engine::kValidationData, kValidationInputs}}) {
        if (settings[source.originals].isEmpty() && !settings[source.inputs].isEmpty()) {
            throw UsageError(Message("%1 names small images, but %2 names no originals for them.",
                                     source.inputs.spec.key, source.originals.spec.key),
                             source.originals.spec.key);
        }
    }
}

/// Moves the held-out files from `files` to the result.
std::vector<PairFile> takeHeldOut(std::vector<PairFile>& files, double share)
{
    std::vector<data::DataFile> originals;
    originals.reserve(files.size());
    for (const PairFile& file : files)
        originals.push_back(file.original);
    const std::vector<bool> held = data::holdOut(originals, share);
    std::vector<PairFile> kept;
    std::vector<PairFile> taken;
    for (std::size_t index = 0; index < files.size(); ++index)
        (held[index] ? taken : kept).push_back(files[index]);
    files = std::move(kept);
    return taken;
}

QString fingerprintOf(const std::vector<PairFile>& pairs)
{
    std::vector<data::DataFile> files;
    for (const PairFile& pair : pairs) {
        files.push_back(pair.original);
        if (pair.input)
            files.push_back(*pair.input);
    }
    return data::fingerprint(files);
}

} // namespace

engine::TaskData openPairSets(const Settings& settings, const Progress& progress)
{
    checkDataSettings(settings);
    const bool hasValidationSet = !settings[engine::kValidationData].isEmpty();
    const SizeNeeded toScore = neededToScore(settings);
    const StoredPairs::Sides validationSides{toScore.side, static_cast<int>(settings[kValidationSide])};

    engine::TaskData data;
    if (settings[engine::kTrainingData].isEmpty()) {
        constexpr qint64 kValidationImages = 8;
        constexpr qint64 kTrainingImages = 96;
        data.validation = std::make_unique<GeneratedPairs>(settings, 0, kValidationImages);
        data.training = std::make_unique<GeneratedPairs>(settings, kValidationImages, kTrainingImages);
        data.findings.push_back(
            {Severity::Note, Message("No data was named, so this run trains on generated sample images.")});
        data.fingerprint = "generated";
    } else {
        const SizeNeeded toCrop{static_cast<int>(settings[kCrop]), Message("for a crop (%1)", kCrop.spec.key)};
        PairFiles files = findPairFiles(settings, {engine::kTrainingData, kInputs},
                                        toCrop.side < toScore.side ? toScore : toCrop, progress);
        const double share = hasValidationSet ? 0 : settings[engine::kHoldOut];
        data.validation = std::make_unique<StoredPairs>(settings, takeHeldOut(files.usable, share), validationSides);
        data.fingerprint = fingerprintOf(files.usable);
        data.training =
            std::make_unique<StoredPairs>(settings, std::move(files.usable), StoredPairs::Sides{toCrop.side});
        data.findings = std::move(files.findings);
        data.skipped = files.skipped;
    }

    if (hasValidationSet) {
        if (!settings[kInputs].isEmpty() && settings[kValidationInputs].isEmpty()) {
            data.findings.push_back(
                {Severity::Warning,
                 Message("Training uses your small inputs, but validation makes its own by bicubic, so the scores are "
                         "about other pictures. Name inputs for it too (--val-inputs, under Advanced in the window)."),
                 {},
                 kValidationInputs.spec.key});
        }
        PairFiles files = findPairFiles(settings, {engine::kValidationData, kValidationInputs}, toScore, progress);
        data.validation = std::make_unique<StoredPairs>(settings, std::move(files.usable), validationSides);
        data.findings.insert(data.findings.end(), files.findings.begin(), files.findings.end());
    }
    return data;
}

engine::OpenedSet openPairsToScore(const Settings& settings, const Progress& progress)
{
    const SizeNeeded toScore = neededToScore(settings);
    PairFiles files = findPairFiles(settings, {engine::kTrainingData, kInputs}, toScore, progress);
    return {std::make_unique<StoredPairs>(settings, std::move(files.usable), StoredPairs::Sides{toScore.side}),
            std::move(files.findings), files.skipped};
}

} // namespace stoker::upscale
