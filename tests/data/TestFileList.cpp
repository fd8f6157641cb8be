#include "data/FileList.h"
#include "data/Images.h"
#include "data/Pairing.h"
#include "support/TestSupport.h"

#include <QDir>

#include <filesystem>
#include <fstream>

using namespace stoker;
using data::DataFile;

class TestFileList : public QObject {
    Q_OBJECT

    static std::vector<DataFile> list(const QStringList& locations)
    {
        return data::listFiles(locations, data::imageFiles(), "data.train", {});
    }

    static QStringList namesOf(const std::vector<DataFile>& files)
    {
        QStringList names;
        for (const DataFile& file : files)
            names << file.name;
        return names;
    }

    static std::vector<DataFile> named(const QString& names)
    {
        std::vector<DataFile> files;
        for (const QString& name : names.split(' '))
            files.push_back({name, name});
        return files;
    }

private Q_SLOTS:
    void findsPicturesBelowAndPassesOverClutterAndLoops()
    {
        const QTemporaryDir folder;
        for (const char* name : {"b.PNG", "a/z.jpg", "Thumbs.db", "._b.PNG", ".git/x.png", "notes.txt"})
            test::writeFile(folder.filePath(name), "x");
        QVERIFY(QFile::link(folder.path(), folder.filePath("a/loop")));
        QCOMPARE(namesOf(list({folder.path()})), (QStringList{"a/z.jpg", "b.PNG"}));
    }

    void refusesMissingEmptyAndTooDeepFolders()
    {
        const QTemporaryDir folder;
        STOKER_REFUSES(list({folder.filePath("gone")}), "gone does not exist");
        STOKER_REFUSES(list({folder.path()}), "holds no images");
        test::writeFile(folder.filePath(QString("d/").repeated(data::kMaxFolderDepth + 1) + "a.png"), "x");
        STOKER_REFUSES(list({folder.path()}), "64 folders deep");
    }

    void aNameThatIsNotUtf8IsReported()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("good.png"), "x");
        QVERIFY(std::ofstream(folder.path().toStdString() + "/caf\xE9.png") << "x");
        Findings skipped;
        QCOMPARE(namesOf(data::listFiles({folder.path()}, data::imageFiles(), {}, {}, &skipped)),
                 QStringList{"good.png"});
        STOKER_CONTAINS(skipped.at(0).message.text(), "is not UTF-8");
        std::filesystem::remove_all(folder.path().toStdString());
    }

    void fingerprintIgnoresThePlaceButNotTheSize()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("here/a.png"), "one");
        const QString before = data::fingerprint(list({folder.filePath("here")}));
        QVERIFY(QDir(folder.path()).rename("here", "there"));
        QCOMPARE(data::fingerprint(list({folder.filePath("there")})), before);
        test::writeFile(folder.filePath("there/a.png"), "other");
        QVERIFY(data::fingerprint(list({folder.filePath("there")})) != before);
    }

    void addingFilesMovesNoneAcrossTheHoldOut()
    {
        std::vector<DataFile> files(2000);
        for (std::size_t index = 0; index < files.size(); ++index)
            files[index].name = QString("%1.png").arg(index);
        const std::vector<bool> all = data::holdOut(files, 0.05);
        QVERIFY(std::abs(std::ranges::count(all, true) - 100) < 30);
        files.resize(500);
        QVERIFY(data::holdOut(files, 0.05) == std::vector(all.begin(), all.begin() + 500));
    }

    void aTinySetKeepsSomethingOnEachSide()
    {
        QCOMPARE(std::ranges::count(data::holdOut(named("a b"), 0.05), true), 1);
        QCOMPARE(std::ranges::count(data::holdOut(named("a"), 0.05), true), 0);
    }

    void pairsByName_data()
    {
        QTest::addColumn<QString>("targets");
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QStringList>("pairs");
        QTest::newRow("DIV2K") << "01.png 02.png"
                               << "02x4.png 01x4.png" << QStringList{"01.png=01x4.png", "02.png=02x4.png"};
        QTest::newRow("case and extension") << "Cat_HR.bmp"
                                            << "cat_LR.PNG" << QStringList{"Cat_HR.bmp=cat_LR.PNG"};
        QTest::newRow("a gap shifts nothing") << "a.png b.png c.png"
                                              << "a.png c.png" << QStringList{"a.png=a.png", "c.png=c.png"};
        QTest::newRow("the closest wins") << "a.png"
                                          << "ax4.png a.jpg" << QStringList{"a.png=a.jpg"};
        QTest::newRow("two could be meant") << "a.png"
                                            << "ax2.png ax4.png" << QStringList();
    }

    void pairsByName()
    {
        QFETCH(QString, targets);
        QFETCH(QString, inputs);
        const data::Pairing pairing = data::pairByName(named(targets), named(inputs));
        QStringList found;
        for (const data::FilePair& pair : pairing.pairs)
            found << pair.target.name + '=' + pair.input.name;
        QTEST(found, "pairs");
        QCOMPARE(pairing.loneTargets.size() + pairing.pairs.size(), named(targets).size());
        QCOMPARE(pairing.loneInputs.size() + pairing.pairs.size(), named(inputs).size());
    }
};

STOKER_TEST(TestFileList)
#include "TestFileList.moc"
