#include "workspace/DataManifest.h"

#include "core/Activity.h"
#include "core/Files.h"
#include "core/Random.h"
#include "workspace/Disk.h"
#include "workspace/FormatVersion.h"

#include <QFile>

#include <nlohmann/json.hpp>

namespace stoker::workspace {
namespace {

constexpr qint64 kManifestFormat = 1;
constexpr qint64 kHashedBytesInAll = qint64{256} << 20;
constexpr qint64 kHashedBlockBytes = 4096;

/// Of the whole file, or of blocks spread from its start to its end. Empty if it cannot be read.
QString hashOfFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    QByteArray content;
    if (file.size() <= mostBytes) {
        content = file.readAll();
    } else {
        const qint64 blocks = std::clamp<qint64>(mostBytes / kHashedBlockBytes, 2, 64);
        const qint64 length = mostBytes / blocks;
        for (qint64 block = 0; block < blocks && file.seek((file.size() - length) * block / (blocks - 1)); ++block)
            content += file.read(length);
    }
    return file.error() == QFile::NoError ? QString::number(stableHash(content), 16) : QString();
}

nlohmann::json notesToJson(const FileNotes& notes)
{
    nlohmann::json json = nlohmann::json::object();
    for (const auto& [name, note] : notes)
        json[name.toStdString()] = {note.bytes, note.modifiedNs, note.hashedBytes, note.hash.toStdString()};
    return json;
}

FileNotes notesFromJson(const nlohmann::json& json)
{
    FileNotes notes;
    for (const auto& [name, fields] : json.items()) {
        notes[QString::fromStdString(name)] = {fields.at(0), fields.at(1),
                                               std::clamp<qint64>(fields.at(2), 0, kHashedBytesInAll),
                                               QString::fromStdString(fields.at(3))};
    }
    return notes;
}

} // namespace

FileNotes noteFiles(const std::map<QString, QString>& paths, const FileNotes& earlier, const Progress& progress,
                    double patienceSeconds)
{
    const qint64 share = std::max(kHashedBlockBytes, kHashedBytesInAll / std::max<qint64>(std::ssize(paths), 1));
    const Stopwatch clock;
    FileNotes notes;
    for (const auto& [name, path] : paths) {
        progress.report(std::ssize(notes), std::ssize(paths));
        const Activity activity(Message("reading %1", path));
        const FileStamp stamp = FileStamp::of(path).value_or(FileStamp());
        const auto known = earlier.find(name);
        const qint64 affordable = clock.seconds() < patienceSeconds ? share : kHashedBlockBytes;
        FileNote note = known == earlier.end() ? FileNote{.hashedBytes = affordable} : known->second;
        if (note.hash.isEmpty() || note.bytes != stamp.bytes || note.modifiedNs != stamp.modifiedNs)
            note = {stamp.bytes, stamp.modifiedNs, note.hashedBytes, hashOfFile(path, note.hashedBytes)};
        notes.emplace(name, note);
    }
    return notes;
}

FileChanges compareFiles(const FileNotes& before, const FileNotes& after)
{
    FileChanges changes;
    for (const auto& [name, note] : after) {
        const auto known = before.find(name);
        if (known == before.end())
            changes.added << name;
        else if (known->second.bytes != note.bytes || known->second.hash != note.hash)
            changes.altered << name;
    }
    for (const auto& [name, note] : before) {
        if (!after.contains(name))
            changes.removed << name;
    }
    return changes;
}

void writeManifest(const QString& path, const DataManifest& manifest)
{
    const nlohmann::json json{{"format", kManifestFormat},
                              {"training", notesToJson(manifest.training)},
                              {"validation", notesToJson(manifest.validation)},
                              {"training_one_in", manifest.trainingOneIn},
                              {"validation_one_in", manifest.validationOneIn}};
    const std::string text = json.dump();
    writeDurably(path, {QByteArrayView(text)}, IfExists::Replace);
}

std::optional<DataManifest> readManifest(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    try {
        const nlohmann::json json = nlohmann::json::parse(file.readAll().toStdString());
        refuseNewerFormat(path, json.at("format"), kManifestFormat);
        return DataManifest{notesFromJson(json.at("training")), notesFromJson(json.at("validation")),
                            json.value("training_one_in", 1LL), json.value("validation_one_in", 1LL)};
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace stoker::workspace
