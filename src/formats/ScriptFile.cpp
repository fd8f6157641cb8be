#include "formats/ScriptFile.h"

#include "core/Error.h"
#include "formats/TorchFile.h"
#include "formats/Zip.h"

#include <QFileInfo>

#include <algorithm>

namespace stoker::formats {
namespace {

bool holdsWeights(const QString& path)
{
    try {
        return !readAnyTensorFile(path).tensors.empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

QByteArray readTorchScript(const QString& path)
{
    QByteArray bytes = readFile(path, kMaxScriptBytes);
    QStringList names;
    try {
        names = bytes.startsWith("PK\x03\x04") ? ZipReader(path).names() : QStringList();
    } catch (const Error& cause) {
        throw Error(Message("Cannot read the network %1: %2.", path, cause.message()));
    }
    const auto has = [&](const char* part) {
        return std::ranges::any_of(names, [&](const QString& name) { return name.section(u'/', -1) == part; });
    };
    if (has("constants.pkl"))
        return bytes;

    const bool isPickle = has("data.pkl") || bytes.startsWith('\x80');
    const Message kind =
        has("archive_format") ? Message("was written by torch.export, whose programs LibTorch cannot train")
        : holdsWeights(path)
            ? Message("holds only weights, and no network to put them in. Start from them with --load-weights")
        : isPickle
            ? Message("was pickled, as by torch.save(model), so it names Python classes and cannot run without Python")
        : QFileInfo(path).suffix().toLower() == "onnx" ? Message("is an ONNX file, which cannot be trained")
                                                       : Message("is not a TorchScript file");
    throw Error(
        Message("%1 %2. In Python, save the network with torch.jit.script(model).save(\"network.pt\").", path, kind));
}

} // namespace stoker::formats
