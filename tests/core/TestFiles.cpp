#include "core/Files.h"
#include "support/TestSupport.h"

#include <QDir>

#include <sys/stat.h>

using namespace stoker;

class TestFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacesOnlyIfAskedAndLeavesNoTemporaryFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        writeDurably(path, {"one", " part"}, IfExists::Fail);
        STOKER_REFUSES(writeDurably(path, {"two"}, IfExists::Fail), "already exists");
        QCOMPARE(test::readFile(path), "one part");
        writeDurably(path, {"three"}, IfExists::Replace);
        QCOMPARE(test::readFile(path), "three");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});
    }

    void failuresNameTheFile()
    {
        const QTemporaryDir folder;
        STOKER_REFUSES(writeDurably(folder.filePath("no/file"), {"x"}, IfExists::Fail), folder.filePath("no/file"));
        STOKER_REFUSES(readFile(folder.filePath("absent"), 10), folder.filePath("absent"));
        STOKER_REFUSES(readFile(test::writeFile(folder.filePath("big"), "12345"), 4), "over the limit");
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        STOKER_REFUSES(readFile(folder.filePath("pipe"), 10), "not a file");
    }
};

STOKER_TEST(TestFiles)
#include "TestFiles.moc"
