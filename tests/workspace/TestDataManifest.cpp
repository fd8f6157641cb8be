#include "support/TestSupport.h"
#include "workspace/DataManifest.h"

#include <QDateTime>
#include <QFile>
#include <QTemporaryDir>

using namespace stoker;

class TestDataManifest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dataIsComparedByContentAndNotByTime()
    {
        const QTemporaryDir folder;
        std::map<QString, QString> paths;
        for (const QString name : {"copied", "edited", "removed"})
            paths[name] = test::writeFile(folder.filePath(name), "same size");
        workspace::writeManifest(folder.filePath("data.json"), {workspace::noteFiles(paths, {}, {})});
        const workspace::FileNotes before = workspace::readManifest(folder.filePath("data.json")).value().training;

        test::writeFile(paths["edited"], "SAME SIZE");
        for (const QString name : {"copied", "edited"}) {
            QFile file(paths[name]);
            QVERIFY(file.open(QFile::Append)
                    && file.setFileTime(QDateTime::fromSecsSinceEpoch(1), QFile::FileModificationTime));
        }
        paths.erase("removed");
        paths["added"] = test::writeFile(folder.filePath("added"), "new");
        const workspace::FileChanges changes = workspace::compareFiles(before, workspace::noteFiles(paths, before, {}));
        QCOMPARE(changes.added + changes.removed + changes.altered, (QStringList{"added", "removed", "edited"}));
        QVERIFY(!workspace::readManifest(test::writeFile(folder.filePath("data.json"), "{\"format\": 1, \"trai")));
    }

    void aSlowDiskHasOnlyTheEndsOfItsFilesHashed()
    {
        const QTemporaryDir folder;
        const QByteArray content(100'000, 'a');
        std::map<QString, QString> paths;
        for (const QString name : {"copied", "edited"})
            paths[name] = test::writeFile(folder.filePath(name), content + 'a');
        const workspace::FileNotes hurried = workspace::noteFiles(paths, {}, {}, /*patienceSeconds=*/0);
        QCOMPARE(hurried.at("copied").hashedBytes, 4096);

        // Each side of a later comparison hashes as the earlier did, whatever its own disk.
        for (workspace::FileNotes before : {hurried, workspace::noteFiles(paths, {}, {})}) {
            for (auto& [name, note] : before)
                note.modifiedNs = 0;
            test::writeFile(paths["edited"], content + 'b');
            for (const double patience : {0, 100})
                QCOMPARE(workspace::compareFiles(before, workspace::noteFiles(paths, before, {}, patience)).altered,
                         QStringList{"edited"});
        }
    }
};

STOKER_TEST(TestDataManifest)
#include "TestDataManifest.moc"
