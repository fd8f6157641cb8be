#include "formats/TorchFile.h"

#include "core/Error.h"
#include "core/SettingKeys.h"
#include "formats/Pickle.h"
#include "formats/Zip.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstring>

namespace stoker::formats {
namespace {

using StorageClass = std::pair<ElementType, const char*>;

constexpr std::array kStorageClasses{
    StorageClass{ElementType::Bool, "Bool"},     StorageClass{ElementType::UInt8, "Byte"},
    StorageClass{ElementType::Int8, "Char"},     StorageClass{ElementType::Int16, "Short"},
    StorageClass{ElementType::Int32, "Int"},     StorageClass{ElementType::Int64, "Long"},
    StorageClass{ElementType::Float16, "Half"},  StorageClass{ElementType::BFloat16, "BFloat16"},
    StorageClass{ElementType::Float32, "Float"}, StorageClass{ElementType::Float64, "Double"},
};

Error damagedTorchFile()
{
    return Error(Message("a tensor's description is damaged"));
}

/// Keeps a small file from unpacking into more memory than any real one would.
class Allowance {
public:
    explicit Allowance(qint64 fileBytes)
        : m_whole(std::clamp(kMostGrowth * fileBytes, kLeastBytes, kMaxTorchBytes))
        , m_left(m_whole)
    {}

    [[nodiscard]] qint64 left() const { return m_left; }

    /// Returns their bytes.
    qint64 take(double elements, ElementType type)
    {
        const double bytes = elements * static_cast<double>(elementBytes(type));
        if (bytes > static_cast<double>(m_left))
            throw Error(
                Message("its tensors would take over %1, the limit for a file of its size", ByteCount{m_whole}));
        m_left -= static_cast<qint64>(bytes);
        return static_cast<qint64>(bytes);
    }

private:
    static constexpr qint64 kMostGrowth = 32;
    static constexpr qint64 kLeastBytes = qint64{256} << 20;

    qint64 m_whole;
    qint64 m_left;
};

/// A view of a storage, in elements.
struct TensorView {
    QByteArray storage;
    ElementType type = ElementType::Float32;
    qint64 offset = 0;
    std::vector<qint64> shape = {};
    std::vector<qint64> strides = {};
};

using TensorViews = std::map<QString, TensorView>;
using Storages = std::map<QByteArray, QByteArray>;

qint64 countIn(const PickleValue* value)
{
    if (value->kind != PickleValue::Kind::Integer || value->number < 0)
        throw damagedTorchFile();
    return value->number;
}

std::vector<qint64> countsIn(const PickleValue* tuple)
{
    if (tuple->items.size() > kMaxTensorDimensions)
        throw damagedTorchFile();
    std::vector<qint64> counts;
    std::ranges::transform(tuple->items, std::back_inserter(counts), countIn);
    return counts;
}

/// A reference is ("storage", its class, its key, its device, its size).
ElementType typeOfStorage(const PickleValue& reference)
{
    if (reference.kind != PickleValue::Kind::Reference || reference.items.size() < 5)
        throw damagedTorchFile();
    const QByteArray& name = reference.items[1]->text;
    for (const auto& [type, word] : kStorageClasses) {
        if (name == "torch." + QByteArray(word) + "Storage")
            return type;
    }
    throw Error(Message("Stoker does not read tensors in a %1", QString::fromUtf8(name.left(100))));
}

/// Finds the tensors in nested containers.
class TensorSearch {
public:
    TensorViews views;
    std::map<QByteArray, ElementType> storageTypes;

    void visit(const PickleValue& value, const QString& name, int depth)
    {
        constexpr qint64 kMostVisits = 1'000'000;
        constexpr qsizetype kLongestKey = 1024;
        if (depth > kMaxTorchDepth || ++m_visits > kMostVisits || name.size() > kLongestKey)
            throw Error(Message("it nests over %1 deep, or has over %2 entries or a key of over %3 characters",
                                kMaxTorchDepth, kMostVisits, kLongestKey));
        const auto enter = [&](const PickleValue* item, const QString& key) {
            visit(*item, name.isEmpty() ? key : name + u'.' + key, depth + 1);
        };
        const std::vector<const PickleValue*>& items = value.items;
        if (value.kind == PickleValue::Kind::Dictionary) {
            for (std::size_t index = 0; index < items.size(); index += 2) {
                const PickleValue& key = *items[index];
                enter(items[index + 1], key.kind == PickleValue::Kind::Text
                                            ? QString::fromUtf8(key.text.left(kLongestKey + 1))
                                            : QString::number(key.number));
            }
        } else if (value.kind == PickleValue::Kind::Sequence) {
            for (std::size_t index = 0; index < items.size(); ++index)
                enter(items[index], QString::number(index));
        } else if (value.kind == PickleValue::Kind::Call && value.text.endsWith("_parameter") && !items.empty()) {
            visit(*items[0], name, depth + 1);
        } else if (value.kind == PickleValue::Kind::Call && value.text.contains("_rebuild_tensor")) {
            addTensor(name, items);
        }
    }

private:
    /// From (storage, offset, shape, strides).
    void addTensor(const QString& name, const std::vector<const PickleValue*>& arguments)
    {
        constexpr qint64 kMostTensors = 100'000;
        constexpr qint64 kMostCharacters = 8'000'000;
        m_characters += name.size();
        if (std::ssize(views) == kMostTensors || m_characters > kMostCharacters)
            throw Error(Message("it has over %1 tensors, or their names have over %2 characters", kMostTensors,
                                kMostCharacters));
        if (arguments.size() < 4)
            throw damagedTorchFile();
        const ElementType type = typeOfStorage(*arguments[0]);
        const QByteArray key = arguments[0]->items[2]->text.left(100);
        storageTypes.try_emplace(key, type);
        views[name] = {key, type, countIn(arguments[1]), countsIn(arguments[2]), countsIn(arguments[3])};
    }

    qint64 m_visits = 0;
    qint64 m_characters = 0;
};

StoredTensor gather(const TensorView& view, const QByteArray& storage, Allowance& allowance)
{
    if (view.shape.size() != view.strides.size())
        throw damagedTorchFile();
    // Doubles cannot overflow here, and are exact for whatever passes.
    double count = 1;
    auto last = static_cast<double>(view.offset);
    double packedStride = 1;
    bool isPacked = true;
    for (std::size_t axis = view.shape.size(); axis-- > 0;) {
        const auto extent = static_cast<double>(view.shape[axis]);
        const auto stride = static_cast<double>(view.strides[axis]);
        count *= extent;
        last += (extent - 1) * stride;
        isPacked = isPacked && (extent == 1 || stride == packedStride);
        packedStride *= extent;
    }
    StoredTensor tensor{view.type, view.shape};
    const qint64 size = elementBytes(view.type);
    const qint64 bytes = allowance.take(count, view.type);
    if (bytes == 0)
        return tensor;
    if ((last + 1) * static_cast<double>(size) > static_cast<double>(storage.size()))
        throw damagedTorchFile();
    if (isPacked) {
        tensor.bytes = storage.mid(view.offset * size, bytes);
        return tensor;
    }
    tensor.bytes.resize(bytes);
    for (qint64 element = 0; element < bytes / size; ++element) {
        qint64 source = view.offset;
        qint64 rest = element;
        for (std::size_t axis = view.shape.size(); axis-- > 0; rest /= view.shape[axis])
            source += rest % view.shape[axis] * view.strides[axis];
        std::memcpy(tensor.bytes.data() + element * size, storage.constData() + source * size, size);
    }
    return tensor;
}

StoredTensors gatherAll(const TensorViews& views, Storages storages, qint64 fileBytes)
{
    Allowance allowance(fileBytes);
    StoredTensors tensors;
    for (const auto& [name, view] : views)
        tensors[name] = gather(view, storages[view.storage], allowance);
    return tensors;
}

TensorMetadata metadataIn(const ZipReader& archive, const QString& name)
{
    TensorMetadata metadata;
    const QJsonObject entries = QJsonDocument::fromJson(archive.read(name, kMaxTensorHeaderBytes)).object();
    for (const QString& key : entries.keys())
        metadata[key] = entries[key].toString();
    return metadata;
}

TensorFile readZipped(const QFile& file)
{
    const ZipReader archive(file.fileName());
    const QStringList names = archive.names();
    const auto list =
        std::ranges::find_if(names, [](const QString& name) { return name.section(u'/', -1) == "data.pkl"; });
    if (list == names.end())
        throw Error(Message("it is a zip archive, and not a PyTorch file; unpack it"));
    const QString root = list->left(list->lastIndexOf(u'/') + 1);
    if (names.contains(root + "constants.pkl"))
        throw Error(Message("it is a TorchScript program, and not a file of weights; to train it, name it in %1",
                            QString(keys::kModelFile)));
    if (names.contains(root + "byteorder") && archive.read(root + "byteorder", kMaxPickleBytes) != "little")
        throw Error(Message("it was saved on a big-endian machine"));

    QByteArray program = archive.read(*list, kMaxPickleBytes);
    QBuffer source(&program);
    source.open(QIODevice::ReadOnly);
    TensorSearch search;
    search.visit(Pickle(source).root(), {}, 0);

    Allowance allowance(file.size());
    Storages storages;
    for (const auto& [key, type] : search.storageTypes) {
        storages[key] = archive.read(root + "data/" + key, allowance.left());
        allowance.take(static_cast<double>(storages[key].size()), ElementType::UInt8);
    }
    const QString notes = root + "extra/" + kTorchMetadataName;
    return {names.contains(notes) ? metadataIn(archive, notes) : TensorMetadata(),
            gatherAll(search.views, std::move(storages), file.size())};
}

/// Five pickles: a magic number, a version, facts of the machine, the object, and the keys of the storages that follow.
StoredTensors readLegacy(QFile& file)
{
    for (int preamble = 0; preamble < 3; ++preamble)
        static_cast<void>(Pickle(file));
    TensorSearch search;
    search.visit(Pickle(file).root(), {}, 0);

    Allowance allowance(file.size());
    Storages storages;
    for (const Pickle keys(file); const PickleValue* key : keys.root().items) {
        const auto type = search.storageTypes.find(key->text);
        if (type == search.storageTypes.end())
            throw damagedTorchFile();
        const QByteArray count = file.read(sizeof(quint64)).leftJustified(sizeof(quint64), '\1');
        const auto elements = static_cast<double>(qFromLittleEndian<quint64>(count.constData()));
        if (elements * static_cast<double>(elementBytes(type->second)) > static_cast<double>(file.bytesAvailable()))
            throw Error(Message("the file is cut short"));
        storages[key->text] = file.read(allowance.take(elements, type->second));
    }
    return gatherAll(search.views, std::move(storages), file.size());
}

// Pieces of a pickle of protocol 2.

QByteArray pickledSize(char code, qint64 number)
{
    QByteArray bytes(1 + sizeof(qint32), code);
    qToLittleEndian(static_cast<qint32>(number), bytes.data() + 1);
    return bytes;
}

QByteArray pickled(const QString& text)
{
    return pickledSize('X', text.toUtf8().size()) + text.toUtf8();
}

QByteArray pickled(const std::vector<qint64>& numbers)
{
    QByteArray tuple = "(";
    for (const qint64 number : numbers)
        tuple += pickledSize('J', number);
    return tuple + 't';
}

QByteArray pickled(const StoredTensor& tensor, const QString& storageKey)
{
    std::vector<qint64> strides(tensor.shape.size());
    qint64 count = 1;
    for (std::size_t axis = strides.size(); axis-- > 0; count *= tensor.shape[axis])
        strides[axis] = count;
    const char* word = std::ranges::find(kStorageClasses, tensor.type, &StorageClass::first)->second;
    const QByteArray storage = '(' + pickled("storage") + "ctorch\n" + word + "Storage\n" + pickled(storageKey)
                               + pickled("cpu") + pickledSize('J', count) + "tQ";
    return "ctorch._utils\n_rebuild_tensor_v2\n(" + storage + pickledSize('J', 0) + pickled(tensor.shape)
           + pickled(strides) + '\x89' + "ccollections\nOrderedDict\n)RtR";
}

} // namespace

bool isTorchFile(const QByteArray& start)
{
    constexpr qsizetype kLongestPreamble = 24;
    const QByteArray legacyMagic = QByteArray::fromHex("8a0a6cfc9c46f9206aa85019");
    return start.startsWith("PK\x03\x04")
           || (start.startsWith('\x80') && start.left(kLongestPreamble).contains(legacyMagic));
}

TensorFile readTorchFile(QFile& file)
{
    TensorFile content = file.peek(2) == "PK" ? readZipped(file) : TensorFile{.tensors = readLegacy(file)};
    if (content.tensors.empty())
        throw Error(Message("it holds no tensors"));
    return content;
}

QByteArray toJson(const TensorMetadata& metadata)
{
    QJsonObject entries;
    for (const auto& [key, value] : metadata)
        entries[key] = value;
    return QJsonDocument(entries).toJson();
}

QByteArray toTorchFile(const QString& wrapper, const StoredTensors& tensors, const TensorMetadata& metadata)
{
    std::vector<ZipEntry> entries{
        {"weights/data.pkl", "\x80\x02" + (wrapper.isEmpty() ? QByteArray() : '}' + pickled(wrapper)) + "}("},
        {"weights/byteorder", "little"},
        {"weights/version", "3\n"}};
    int number = 0;
    for (const auto& [name, tensor] : tensors) {
        const QString key = QString::number(number++);
        entries.front().bytes += pickled(name) + pickled(tensor, key);
        entries.push_back({"weights/data/" + key, tensor.bytes});
    }
    entries.front().bytes += wrapper.isEmpty() ? "u." : "us.";
    if (!metadata.empty())
        entries.push_back({QString("weights/extra/") + kTorchMetadataName, toJson(metadata)});
    return toZip(entries);
}

} // namespace stoker::formats
