#include "tasks/upscale/PairFiles.h"

#include "core/Error.h"
#include "data/Images.h"
#include "data/Pairing.h"
#include "data/Retries.h"
#include "formats/ImageFile.h"
#include "tasks/upscale/ImagePair.h"
#include "tasks/upscale/UpscaleSettings.h"

#include <QFileInfo>

namespace stoker::upscale {

namespace {

QString sizeText(cv::Size size)
{
    return QString("%1×%2").arg(size.width).arg(size.height);
}

/// A read that fails for a moment must not drop the file, which would change every later sample.
cv::Size sizeOf(const data::DataFile& file)
{
    const auto probe = [&] { return formats::probeImage(file.path); };
    const QFileInfo info(file.path);
    return info.isFile() && info.isReadable() ? data::withRetries(probe) : probe();
}

void checkPair(const PairFile& pair, int scale, const SizeNeeded& needed)
{
    const cv::Size original = sizeOf(pair.original);
    if (pair.input) {
        const cv::Size input = sizeOf(*pair.input);
        if (!fitsScale(input, original, scale)) {
            const int actual = cvRound(static_cast<double>(original.width) / input.width);
            const bool otherScale =
                actual >= kScale.spec.minimum && actual <= kScale.spec.maximum && fitsScale(input, original, actual);
            const Message advice = otherScale ? Message("Set %1 to %2 for such pairs.", kScale.spec.key, actual)
                                              : Message("Make it again, or leave the inputs to bicubic.");
            throw Error(Message("%1 is %2, which is not 1/%3 of its original's %4. %5", pair.input->path,
                                sizeText(input), scale, sizeText(original), advice));
        }
    }
    if (std::min(original.width, original.height) / scale * scale < needed.side) {
        throw Error(Message("%1 is too small: it is %2, and %3 pixels each way are needed %4.", pair.original.path,
                            sizeText(original), needed.side, needed.purpose));
    }
}

std::vector<PairFile> listPairs(const Settings& settings, const PairSource& source, const Progress& progress,
                                PairFiles& result)
{
    const auto list = [&](const Setting<QStringList>& setting) {
        return data::listFiles(settings[setting], data::imageFiles(), setting.spec.key, progress, &result.findings);
    };
    const std::vector<data::DataFile> originals = list(source.originals);
    std::vector<PairFile> pairs;
    if (settings[source.inputs].isEmpty()) {
        for (const data::DataFile& original : originals)
            pairs.push_back({original});
        return pairs;
    }

    const std::vector<data::DataFile> inputs = list(source.inputs);
    const data::Pairing pairing = data::pairByName(originals, inputs);
    if (pairing.pairs.empty()) {
        throw Error(Message("No input's name matches an original's (such as %1 and %2). Name them alike, as in "
                            "0001.png and 0001.png or 0001x4.png.",
                            originals.front().path, inputs.front().path),
                    source.inputs.spec.key);
    }
    for (const data::DataFile& file : pairing.loneTargets)
        result.findings.push_back({Severity::Warning,
                                   Message("%1 has no input of its name, or several. It is skipped.", file.path),
                                   file.path});
    for (const data::DataFile& file : pairing.loneInputs)
        result.findings.push_back({Severity::Warning,
                                   Message("%1 has no original of its name, or several. It is skipped.", file.path),
                                   file.path});
    result.skipped += std::ssize(pairing.loneTargets);
    for (const data::FilePair& pair : pairing.pairs)
        pairs.push_back({pair.target, pair.input});
    return pairs;
}

} // namespace

PairFiles findPairFiles(const Settings& settings, const PairSource& source, const SizeNeeded& needed,
                        const Progress& progress)
{
    PairFiles result;
    const std::vector<PairFile> pairs = listPairs(settings, source, progress, result);
    Message firstFault;
    qint64 checked = 0;
    for (const PairFile& pair : pairs) {
        progress.report(checked++, std::ssize(pairs));
        try {
            checkPair(pair, scaleOf(settings), needed);
            result.usable.push_back(pair);
        } catch (const Error& error) {
            if (firstFault.isEmpty())
                firstFault = error.message();
            ++result.skipped;
            result.findings.push_back(
                {Severity::Warning, Message("%1 It is skipped.", error.message()), pair.original.path});
        }
    }
    if (result.usable.empty()) {
        throw Error(Message("No image in %1 can be used. %2", toText(settings[source.originals]), firstFault),
                    source.originals.spec.key);
    }
    return result;
}

} // namespace stoker::upscale
