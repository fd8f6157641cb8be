#include "app/models/Programs.h"

#include "core/SettingKeys.h"
#include "engine/OwnNetwork.h"
#include "formats/ScriptFile.h"

#include <QFileInfo>

namespace stoker::app {
namespace {

constexpr auto kProgramKey = "own_network";

QString hashOfProgram(const QByteArray& program)
{
    return QString::number(stableHash(program), 16);
}

} // namespace

Settings identifyProgram(engine::Model& model)
{
    Settings identity;
    if (const auto own = engine::ownNetworkOf(model))
        identity.set(kProgramKey, hashOfProgram(own->program()));
    return identity;
}

void keepProgram(engine::Model& model, const QString& path)
{
    if (const auto own = engine::ownNetworkOf(model))
        writeDurably(path, {own->program()}, IfExists::Replace);
}

Error untrustedProgram(const QString& run)
{
    return Error(
        Message("The network of %1 is a program, and runs only if you say so. Allow it on that run's Preview page.",
                run),
        keys::kModelFile);
}

QString findProgram(const QStringList& places, const Settings& environment)
{
    for (const QString& place : places) {
        if (QFileInfo(place).isFile()
            && environment.find(kProgramKey) == SettingValue(hashOfProgram(readFile(place, formats::kMaxScriptBytes))))
            return place;
    }
    throw Error(
        Message("The run's own network is missing or has changed. Put the TorchScript file that it began with at %1.",
                places.first()),
        keys::kModelFile);
}

} // namespace stoker::app
