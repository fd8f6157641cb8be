#include "app/training/DataChanges.h"

#include <QFileInfo>

namespace stoker::app {
namespace {

std::map<QString, QString> pathsByName(const data::Dataset& dataset)
{
    std::map<QString, QString> paths;
    for (qint64 item = 0; item < dataset.size(); ++item) {
        const QStringList files = dataset.files(item);
        for (qsizetype index = 0; index < files.size(); ++index) {
            const QString name =
                dataset.name(item) + (index == 0 ? QString() : " → " + QFileInfo(files[index]).fileName());
            // Several folders may hold the same name.
            for (int number = 1;
                 !paths.emplace(number == 1 ? name : name + " #" + QString::number(number), files[index]).second;)
                ++number;
        }
    }
    return paths;
}

} // namespace

workspace::DataManifest noteData(const engine::TaskData& data, const workspace::DataManifest& earlier,
                                 const Progress& progress)
{
    return {workspace::noteFiles(pathsByName(*data.training), earlier.training, progress),
            workspace::noteFiles(pathsByName(*data.validation), earlier.validation, progress)};
}

Message describe(const workspace::FileChanges& changes)
{
    constexpr qsizetype kMostNamed = 5;
    Message all;
    const auto add = [&](const Message& verb, const QStringList& names) {
        if (names.isEmpty())
            return;
        const Message part("%1 %2 (%3)", names.size(), verb,
                           names.mid(0, kMostNamed).join(", ") + (names.size() > kMostNamed ? ", …" : ""));
        all = all.isEmpty() ? part : Message("%1, %2", all, part);
    };
    add(Message("added"), changes.added);
    add(Message("removed"), changes.removed);
    add(Message("altered"), changes.altered);
    return all;
}

} // namespace stoker::app
