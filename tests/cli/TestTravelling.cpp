#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDir>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QThread>

using namespace stoker::test;

/// A run that trains on one machine, and is copied to another meanwhile.
class TestTravelling : public QObject {
    Q_OBJECT

    /// As scp or rsync would: file after file in any order, slowly, and past those that vanish.
    static void copySlowly(const QString& from, const QString& to, QRandomGenerator& random)
    {
        QStringList files;
        for (QDirIterator entry(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
            files << entry.next();
        std::ranges::shuffle(files, random);
        for (const QString& path : files) {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly))
                continue;
            QByteArray bytes = file.read(file.size() / 2);
            QThread::msleep(path.contains("history") ? random.bounded(300) : 1);
            writeFile(to + path.mid(from.size()), bytes + file.readAll());
        }
    }

private Q_SLOTS:
    void aCopyOfAnyMomentOpensPreviewsAndResumes()
    {
        constexpr int kCopies = 3;
        const Bench rented;
        const Bench home;
        const QStringList options{"--set", "train.threads=1", "--set", "validation.every_steps=20"};
        {
            Running running(rented.command(
                rented.training("far", 100'000'000, options + QStringList{"--save-every", "1", "--json"})));
            running.waitFor("validation");
            QRandomGenerator random(1);
            for (int copy = 0; copy < kCopies; ++copy)
                copySlowly(rented.workspace() + "/runs/far", home.workspace() + "/runs/copy" + QString::number(copy),
                           random);
        }
        QVERIFY(QDir(rented.photos()).removeRecursively());

        qint64 steps = 0;
        for (const QJsonObject& run : home.json({"runs"}).objects()) {
            QCOMPARE(run["state"].toString(), "interrupted");
            steps = std::max(steps, run["step"].toInteger() + 3);
        }
        home.json(home.training("unbroken", steps, options));
        for (int copy = 0; copy < kCopies; ++copy) {
            const QString name = "copy" + QString::number(copy);
            QCOMPARE(home.json({"predict", name, home.photos() + "/0.png", "--out", home.path(name)}).objects().size(),
                     1);
            STOKER_CONTAINS(home.run({"resume", name}).err, "resume with its new place");
            home.json(
                {"resume", name, "--data", home.photos(), "--save-every", "0", "--steps", QString::number(steps)});
            QCOMPARE(home.exported(name), home.exported("unbroken"));
        }
    }
};

STOKER_TEST(TestTravelling)
#include "TestTravelling.moc"
