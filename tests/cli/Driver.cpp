#include "cli/Driver.h"

#include "support/TestSupport.h"

#include <QDir>
#include <QJsonDocument>

#include <csignal>

namespace stoker::test {
namespace {

constexpr int kPatienceMs = 60'000;

[[noreturn]] void fail(const QString& text)
{
    throw std::runtime_error(text.toStdString());
}

QJsonObject parseLine(const QByteArray& line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject())
        fail("Not a JSON object: " + QString::fromUtf8(line));
    return document.object();
}

} // namespace

QList<QJsonObject> Outcome::objects() const
{
    QList<QJsonObject> result;
    for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts))
        result << parseLine(line.toUtf8());
    return result;
}

QList<QJsonObject> Outcome::events(const QString& name) const
{
    QList<QJsonObject> result = objects();
    result.removeIf([&](const QJsonObject& object) { return object["event"] != name; });
    return result;
}

Running::Running(const QStringList& arguments, const Setup& setup, const QStringList& launcher)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C");
    environment.insert("TERM", "xterm");
    environment.insert("CUDA_VISIBLE_DEVICES", "");
    m_process.setProcessEnvironment(environment);
    if (setup)
        setup(m_process);
    const QStringList words = launcher + QStringList{stokerProgram()} + arguments;
    m_process.start(words.front(), words.mid(1));
    if (!m_process.waitForStarted())
        fail(m_process.errorString());
}

Running::~Running()
{
    m_process.kill();
    m_process.waitForFinished();
}

QJsonObject Running::waitFor(const QString& event, const std::function<bool(const QJsonObject&)>& accepts)
{
    const QDeadlineTimer deadline(kPatienceMs);
    do {
        while (m_process.canReadLine()) {
            const QByteArray line = m_process.readLine();
            m_out += line;
            if (QJsonObject object = parseLine(line); object["event"] == event && (!accepts || accepts(object)))
                return object;
        }
    } while (!deadline.hasExpired() && m_process.waitForReadyRead(kPatienceMs));
    fail(QString("No %1 event came. %2").arg(event, QString::fromUtf8(m_process.readAllStandardError())));
}

void Running::signal(int number) const
{
    if (m_process.processId() <= 0)
        fail("The program has already ended.");
    ::kill(static_cast<pid_t>(m_process.processId()), number);
}

QList<qint64> Running::descendants() const
{
    QList<qint64> all{m_process.processId()};
    for (qsizetype parent = 0; parent < all.size(); ++parent) {
        const QDir threads(QString("/proc/%1/task").arg(all[parent]));
        for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile children(threads.filePath(thread + "/children"));
            for (const QString& child :
                 QString(children.open(QIODevice::ReadOnly) ? children.readAll() : "").split(u' ', Qt::SkipEmptyParts))
                all << child.toLongLong();
        }
    }
    all.removeFirst();
    all.removeIf([](qint64 id) { return QFileInfo(QString("/proc/%1/exe").arg(id)) != QFileInfo(stokerProgram()); });
    return all;
}

Outcome Running::finish()
{
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(kPatienceMs))
        fail("The program did not end: " + m_process.arguments().join(u' '));
    return {m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1,
            QString::fromUtf8(m_out + m_process.readAllStandardOutput()),
            QString::fromUtf8(m_process.readAllStandardError())};
}

Running::Setup withEnvironment(const QString& name, const QString& value)
{
    return [=](QProcess& process) {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert(name, value);
        process.setProcessEnvironment(environment);
    };
}

Bench::Bench()
{
    writePhotos(photos(), 6, {96, 80});
}

QStringList Bench::runFolders() const
{
    return QDir(workspace() + "/runs").entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QStringList Bench::command(const QStringList& arguments) const
{
    return QStringList{"--workspace", workspace()} + arguments;
}

QStringList Bench::training(const QString& name, qint64 steps, const QStringList& more) const
{
    QStringList arguments{"train", "quick-upscale", "--name", name, "--steps", QString::number(steps), "--batch", "4"};
    for (const char* setting : {"model.width=8", "model.depth=1", "data.crop=32"})
        arguments << "--set" << setting;
    if (!more.contains("--data"))
        arguments << "--data" << photos();
    return arguments + more;
}

Outcome Bench::run(const QStringList& arguments, const Running::Setup& setup) const
{
    return Running(command(arguments), setup).finish();
}

Outcome Bench::json(const QStringList& arguments) const
{
    Outcome outcome = run(arguments + QStringList{"--json"});
    if (outcome.status != 0)
        fail(QString("`%1` ended with %2: %3").arg(arguments.join(u' '), QString::number(outcome.status), outcome.err));
    return outcome;
}

QJsonObject Bench::listed(const QString& run) const
{
    for (const QJsonObject& object : json({"runs"}).objects()) {
        if (object["name"] == run)
            return object;
    }
    return {};
}

QByteArray Bench::exported(const QString& model) const
{
    const QTemporaryDir folder;
    json({"export", model, "--out", folder.filePath("weights.safetensors")});
    return readFile(folder.filePath("weights.safetensors"));
}

QString Bench::history(const QString& run) const
{
    return json({"history", run}).out;
}

QList<qint64> integers(const QList<QJsonObject>& objects, const QString& key)
{
    QList<qint64> result;
    for (const QJsonObject& object : objects)
        result << object[key].toInteger(-1);
    return result;
}

QStringList missingKeys(const QJsonObject& object, const QString& keys)
{
    QStringList missing = keys.split(u' ');
    missing.removeIf([&](const QString& key) { return object.contains(key); });
    return missing;
}

} // namespace stoker::test
