#pragma once

#include "support/TestSupport.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace stoker::test {

/// What a finished command left.
struct Outcome {
    int status = -1; ///< -1 if a signal killed it.
    QString out;
    QString err;

    /// Throws if a line of the output is not a JSON object.
    [[nodiscard]] QList<QJsonObject> objects() const;
    [[nodiscard]] QList<QJsonObject> events(const QString& name) const;
    /// The last event of that name, or an empty object.
    [[nodiscard]] QJsonObject event(const QString& name) const { return events(name).value(events(name).size() - 1); }
};

/// The real program, with no display. Waiting throws after a minute.
class Running {
public:
    using Setup = std::function<void(QProcess&)>;

    /// `launcher` comes before the program on the command line.
    explicit Running(const QStringList& arguments, const Setup& setup = {}, const QStringList& launcher = {});
    ~Running();

    /// Reads on to the next event of that name that `accepts` takes.
    QJsonObject waitFor(const QString& event, const std::function<bool(const QJsonObject&)>& accepts = {});
    void signal(int number) const;
    /// The processes of Stoker that it has started, and those that they have, oldest first.
    [[nodiscard]] QList<qint64> descendants() const;
    Outcome finish();

private:
    QProcess m_process;
    QByteArray m_out;
};

[[nodiscard]] Running::Setup withEnvironment(const QString& name, const QString& value);

/// A temporary folder with a workspace and six pictures to train on.
class Bench {
public:
    Bench();

    [[nodiscard]] QString path(const QString& relative) const { return m_folder.filePath(relative); }
    [[nodiscard]] QString workspace() const { return path("work space"); }
    [[nodiscard]] QString photos() const { return path("Fotos größe 写真"); }
    /// All that lies in the workspace's folder of runs, hidden or not.
    [[nodiscard]] QStringList runFolders() const;

    /// `arguments` with this workspace.
    [[nodiscard]] QStringList command(const QStringList& arguments) const;
    /// Trains a tiny upscaler on photos(), unless `more` names other data.
    [[nodiscard]] QStringList training(const QString& name, qint64 steps, const QStringList& more = {}) const;

    Outcome run(const QStringList& arguments, const Running::Setup& setup = {}) const;
    /// With `--json`. Throws unless the command succeeds.
    Outcome json(const QStringList& arguments) const;
    /// The line of `runs` for that run.
    [[nodiscard]] QJsonObject listed(const QString& run) const;
    [[nodiscard]] QByteArray exported(const QString& model) const;
    [[nodiscard]] QString history(const QString& run) const;

private:
    QTemporaryDir m_folder;
};

/// One field of each object.
[[nodiscard]] QList<qint64> integers(const QList<QJsonObject>& objects, const QString& key);
/// Those of `keys`, a list with spaces, that `object` lacks.
[[nodiscard]] QStringList missingKeys(const QJsonObject& object, const QString& keys);

} // namespace stoker::test
