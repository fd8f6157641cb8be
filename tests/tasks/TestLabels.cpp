#include "data/SampleMaker.h"
#include "support/TestSupport.h"
#include "tasks/Opened.h"
#include "tasks/classify/ClassifySettings.h"
#include "tasks/classify/ClassifyTask.h"

#include <QDir>

#include <ATen/ATen.h>

using namespace stoker;

class TestLabels : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& relative) const { return m_folder->filePath(relative); }

    [[nodiscard]] test::Opened open(const QString& relative, Assignments more = {}) const
    {
        more.insert(more.begin(), {{"data.train", path(relative)}, {"validation.hold_out", "0"}});
        return {*classify::makeTask(), more};
    }

    /// "0.png=cat 1.png=dog".
    static QString labelsIn(const test::Opened& opened)
    {
        const data::Dataset& set = *opened.data.training;
        QStringList labels;
        for (qint64 item = 0; item < set.size(); ++item)
            labels << set.name(item) + u'='
                          + opened.settings[classify::kClasses].at(set.load(item).at("label").item<int64_t>());
        return labels.join(u' ');
    }

private Q_SLOTS:
    void init()
    {
        m_folder.emplace();
        test::writePhotos(path("set/images"), 3, {16, 16});
    }

    void aTableIsReadAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto row = [](const char* name, const char* table) { QTest::newRow(name) << QByteArray(table); };
        row("with a header", "file,label\nimages/0.png,cat\nimages/1.png,dog\nimages/2.png,cat\n");
        row("without one, and unsorted", "2.png,cat\n0.png,cat\n1.png,dog");
        row("labels first", "Tier;Datei\r\ncat;0.png\r\ndog;1.png\r\ncat;2.png\r\n");
        row("with pandas' index", ",path,kind\n0,0.png,cat\n1,1.png,dog\n2,2.png,cat\n");
        row("a column for each class", "file, cat, dog\n0.png, 1, 0\n1.png, 0, 1\n2.png, 1, 0\n");
        row("spaces", "0.png cat\n1.png  dog\n2.png cat\n");
        row("names without extensions", "id,breed\n0,cat\n1,dog\n2,cat\n");
        row("another machine's paths",
            "C:\\data\\images\\0.png,cat\nC:\\data\\images\\1.png,dog\nC:\\data\\images\\2.png,cat");
        row("a title, notes and a repeated row",
            "My pets\n\nfile,class,note\n0.png,cat,a\n1.png,dog ,b\n2.png,cat,a\n2.png,cat,\n");
    }

    void aTableIsReadAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, table);
        test::writeFile(path("set/labels.csv"), table);
        QCOMPARE(labelsIn(open("set/labels.csv")), "0.png=cat 1.png=dog 2.png=cat");
    }

    void numbersAreOneClassHoweverWrittenAndSortAsNumbers()
    {
        test::writeFile(path("set/labels.csv"), "0.png;10\n1.png;2,0\n2.png;2");
        QCOMPARE(open("set/labels.csv").settings[classify::kClasses], (QStringList{"2", "10"}));
    }

    void rowsThatCannotBeUsedAreNamed()
    {
        test::writePhotos(path("set/images"), 4, {16, 16});
        test::writeFile(path("set/labels.csv"), "0.png,cat\n1.png,dog\n2.png,#N/A\n3.png,cat\n3.png,dog\ngone.png,cat");
        const test::Opened opened = open("set/labels.csv");
        QCOMPARE(labelsIn(opened), "0.png=cat 1.png=dog");
        QCOMPARE(opened.data.skipped, 3);
        for (const char* part :
             {"line 3: 2.png has no label", "line 5: 3.png is labelled “dog”, but “cat”", "gone.png"})
            STOKER_CONTAINS(opened.messages, part);
    }

    void aDoubtNamesTheSettingThatSettlesIt()
    {
        test::writeFile(path("set/labels.csv"), "file,kind,age\n0.png,cat,old\n1.png,dog,old\n2.png,cat,young");
        STOKER_REFUSES(open("set/labels.csv"), "Set data.label_column to one of: kind, age");
        QCOMPARE(labelsIn(open("set/labels.csv", {{"data.label_column", "Age"}})), "0.png=old 1.png=old 2.png=young");
        test::writePhotos(path("set/others"), 3, {16, 16});
        STOKER_REFUSES(open("set/labels.csv"), "Set data.image_folder");
        STOKER_REFUSES(open("set/images"), "labels.csv?");
    }

    void theCheckReportsUnbalancedAndMissingClasses()
    {
        test::writeClasses(path("pets/train"), {"cat"}, 9);
        test::writeClasses(path("pets/train"), {"dog", "Dog"}, 1);
        QDir().mkpath(path("pets/train/frog"));
        test::writeClasses(path("pets/val"), {"cat", "Dog", "horse"}, 1, 1);
        test::writeFile(path("pets/train/loose.png"), test::readFile(path("set/images/0.png")));
        const test::Opened opened = open("pets");
        QCOMPARE(opened.settings[classify::kClasses], (QStringList{"Dog", "cat", "dog"}));
        QCOMPARE(opened.data.validation->size(), 2);
        for (const char* part : {"“cat” has 9 training pictures and “Dog” has 1", "The class “frog” is missing",
                                 "“horse” is missing from the model", "no score covers them: dog.",
                                 "“Dog” and “dog” count as two", "loose.png lies in no class's folder"})
            STOKER_CONTAINS(opened.messages, part);
    }

    void theFoldersOfASplitAreNeverClasses()
    {
        test::writeClasses(path("scenes/seg_train/seg_train"), {"sea", "street"}, 2);
        test::writeClasses(path("scenes/seg_test/seg_test"), {"sea", "street"}, 1);
        QCOMPARE(open("scenes").settings[classify::kClasses], (QStringList{"sea", "street"}));

        test::writeClasses(path("contest"), {"train", "test"}, 2);
        for (const QString name : {"sample_submission.csv", "train.csv"})
            test::writeFile(path("contest/" + name), "0.png,a\n1.png,b");
        STOKER_REFUSES(open("contest"), "Is it " + path("contest/train.csv"));

        test::writeClasses(path("vehicles"), {"car", "train"}, 1);
        QCOMPARE(open("vehicles").data.training->size(), 2);
    }

    void everyClassThatCanSpareAPictureIsScored()
    {
        test::writeClasses(path("pets"), QString("a b c d e f").split(u' '), 5);
        const test::Opened opened = open("pets", {{"validation.hold_out", "0.01"}});
        QCOMPARE(opened.data.validation->size(), 6);
        QVERIFY2(!opened.messages.contains("missing"), qPrintable(opened.messages));
    }

    void balancingDrawsEveryClassEquallyOften()
    {
        test::writeClasses(path("pets"), {"cat"}, 9);
        test::writeClasses(path("pets"), {"dog"}, 1);
        const test::Opened opened = open("pets", {{"data.balance", "true"}});
        std::map<qint64, int> draws;
        for (qint64 sample = 0; sample < 36; ++sample)
            ++draws[opened.data.training->itemOf(1, sample)];
        for (qint64 item = 0; item < 10; ++item)
            QCOMPARE(draws[item], item < 9 ? 2 : 18);
        QVERIFY(!opened.messages.contains("unbalanced"));
    }

    void holdingOutLeavesEveryClassAPicture()
    {
        test::writeClasses(path("pets"), QString("a b c d e f g h i j k l").split(u' '), 1);
        test::writeClasses(path("pets"), {"many"}, 30);
        const test::Opened opened = open("pets", {{"validation.hold_out", "0.5"}});
        QCOMPARE_GT(opened.data.validation->size(), 5);
        for (qint64 item = 0; item < opened.data.validation->size(); ++item)
            QVERIFY(opened.data.validation->name(item).startsWith("many/"));
    }

    void everyFramingMakesSamplesOfTheNetworksSize()
    {
        test::writePhotos(path("odd/wide"), 1, {300, 9});
        test::writePhotos(path("odd/dot"), 1, {1, 1});
        for (const char* framing : {"crop", "shift", "middle"}) {
            data::SampleMaker maker(
                open("odd", {{"data.framing", framing}, {"data.flips", "all"}, {"model.size", "20"}}).data.training, 1);
            for (qint64 sample = 0; sample < 20; ++sample)
                QCOMPARE(maker.make(sample).at("image").sizes().vec(), (std::vector<int64_t>{20, 20, 3}));
        }
    }
};

STOKER_TEST(TestLabels)
#include "TestLabels.moc"
