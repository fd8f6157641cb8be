#include "core/Random.h"
#include "data/FileList.h"
#include "data/Images.h"
#include "data/NameOrder.h"
#include "data/Pairing.h"
#include "support/TestSupport.h"

#include <QDir>
#include <QStringEncoder>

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
            files.push_back({{}, name});
        return files;
    }

private Q_SLOTS:
    void namesAreOrderedAsStrings()
    {
        const QStringList pieces{"0", "1", "a", "/", "é", "画", "😀", "Ａ", "train/images/", ".png"};
        for (quint64 seed = 0; seed < 12; ++seed) {
            Random random(seed, RandomStream::Sample, 0);
            std::vector<data::DataFile> files(1 + random.below(5000));
            QStringList names;
            for (data::DataFile& file : files) {
                file.name = QString(static_cast<qsizetype>(seed), u'x');
                for (qint64 count = random.below(9); count > 0; --count)
                    file.name += pieces[random.below(seed % 2 == 0 ? pieces.size() : 2)];
                names << file.name;
            }
            names.sort();
            QVERIFY(std::ranges::equal(data::sortedByName(files), names, {}, &data::DataFile::name));
        }
    }

    void findsPicturesBelowAndPassesOverClutterAndLoops()
    {
        const QTemporaryDir folder;
        for (const char* name : {"b.PNG", "a/z.jpg", "Thumbs.db", "._b.PNG", ".git/x.png", "notes.txt"})
            test::writeFile(folder.filePath(name), "x");
        QVERIFY(QFile::link(folder.path(), folder.filePath("a/loop")));
        QCOMPARE(namesOf(list({folder.path()})), (QStringList{"a/z.jpg", "b.PNG"}));
    }

    void picturesInAFormatThatIsNotReadAreCounted()
    {
        const QTemporaryDir folder;
        for (const char* name : {"a.PPM", "b.ppm"})
            test::writeFile(folder.filePath(name), "P6 1 1 255 rgb");
        STOKER_REFUSES(list({folder.path()}), "does not read: 2, such as " + folder.filePath("a.PPM"));
        test::writeFile(folder.filePath("c.png"), "x");
        Findings skipped;
        QCOMPARE(namesOf(data::listFiles({folder.path()}, data::imageFiles(), {}, {}, &skipped)), QStringList{"c.png"});
        QCOMPARE(skipped.size(), 1U);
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
        QTest::newRow("a folder for each scale") << "01.png"
                                                 << "X4/01x4.png" << QStringList{"01.png=X4/01x4.png"};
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

    void knowsAPictureByItsContent()
    {
        const QTemporaryDir folder;
        const QByteArray png = test::readFile(test::writePhotos(folder.path(), 1, {8, 8}) + "/0.png");
        for (const char* name :
             {"bare", "odd.dat", "0.png~", "0.png.bak", "raw.NEF", "@eaDir/thumb.jpg", "__MACOSX/a.png"})
            test::writeFile(folder.filePath(name), png);
        test::writeFile(folder.filePath("caption.dat"), "a bird");
        QCOMPARE(namesOf(list({folder.path()})), (QStringList{"0.png", "bare", "odd.dat"}));
    }

    void aListGivesWhatItsFolderDoes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = "set/a b.png\nset/sub/größe.png\nset/z.png\n";
        QTest::newRow("plain") << "list.txt" << plain;
        QTest::newRow("from Windows") << "LIST.FLIST"
                                      << QByteArray(
                                             "\xEF\xBB\xBF\"set\\z.png\"\r\n\r\nset\\a b.png \r\nset\\sub\\größe.png");
        QTest::newRow("from PowerShell") << "list.txt"
                                         << QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                                                      QStringEncoder::Flag::WriteBom)(QString(plain)));
        QTest::newRow("absolute, with a comment and a repeat")
            << "list.lst"
            << QByteArray("# mine\n'$/set/z.png'\n$/set/z.png\n$/set/a b.png\n$/set/sub/\n$/set/._z.png\n");
        QTest::newRow("in a folder of lists") << "lists/train.flist" << plain;
    }

    void aListGivesWhatItsFolderDoes()
    {
        QFETCH(const QString, name);
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        for (const char* file : {"a b.png", "sub/größe.png", "z.png"})
            test::writeFile(folder.filePath("set/") + file, file);
        const auto listed = list({test::writeFile(folder.filePath(name), text.replace('$', folder.path().toUtf8()))});
        QCOMPARE(data::fingerprint(listed), data::fingerprint(list({folder.filePath("set")})));
        QCOMPARE(listed.at(1).path(), folder.filePath("set/sub/größe.png"));
    }

    void aMistypedLineRenamesNoOtherFile()
    {
        const QTemporaryDir folder;
        test::writePhotos(folder.filePath("set"), 2, {8, 8});
        const auto files = list({test::writeFile(folder.filePath("list.txt"), "set/0.png\nste/1.png\nset/1.png")});
        QCOMPARE(namesOf(files).mid(0, 2), (QStringList{"0.png", "1.png"}));
        QCOMPARE(files.at(2).path(), folder.filePath("ste/1.png"));
        QCOMPARE(files[2].bytes, 0);
    }

    void refusesListsThatLeadNowhere()
    {
        const QTemporaryDir folder;
        const auto listOf = [&](const QByteArray& text) {
            return list({test::writeFile(folder.filePath("l.txt"), text)});
        };
        STOKER_REFUSES(listOf("\n\n"), "l.txt names no images");
        STOKER_REFUSES(listOf("gone/a.png"), "None of the files in the list");
        STOKER_REFUSES(listOf("a.png\ncaf\xE9.png"), "l.txt, line 2: this is not UTF-8");
        STOKER_REFUSES(listOf(QByteArray("a\0b", 3)), "l.txt, line 1: this is not a path");
    }
};

STOKER_TEST(TestFileList)
#include "TestFileList.moc"
