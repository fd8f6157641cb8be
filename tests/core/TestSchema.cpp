#include "core/Schema.h"
#include "support/TestSupport.h"

#include <QDir>

using namespace stoker;

class TestSchema : public QObject {
    Q_OBJECT

    static Schema schema()
    {
        return Schema::of(
            Setting<qint64>{{.key = "train.steps",
                             .type = SettingType::Integer,
                             .defaultValue = qint64{5},
                             .minimum = 1,
                             .maximum = 1e9}},
            Setting<double>{{.key = "optimizer.rate", .type = SettingType::Number, .defaultValue = 0.1, .minimum = 0}},
            Setting<QString>{{.key = "schedule.drop_at", .type = SettingType::Numbers, .minimum = 0}},
            Setting<bool>{{.key = "data.flip", .type = SettingType::Flag, .defaultValue = true}},
            Setting<QString>{{.key = "data.cache", .type = SettingType::Choice, .choices = {{"auto"}, {"off"}}}},
            Setting<QStringList>{{.key = "data.train", .type = SettingType::Locations, .defaultValue = QStringList()}});
    }

private Q_SLOTS:
    void readsValuesAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("value");
        QTest::newRow("underscores") << "train.steps"
                                     << "100_000"
                                     << "100000";
        QTest::newRow("a count with an exponent") << "train.steps"
                                                  << "1e5"
                                                  << "100000";
        QTest::newRow("spaces") << " train.steps "
                                << " 7 "
                                << "7";
        QTest::newRow("no leading zero") << "optimizer.rate"
                                         << ".5"
                                         << "0.5";
        QTest::newRow("a list from YAML") << "schedule.drop_at"
                                          << "[5e4, 100_000; 0.5]"
                                          << "50000, 100000, 0.5";
        QTest::newRow("Python's flag") << "data.flip"
                                       << "False"
                                       << "false";
        QTest::newRow("a choice in capitals") << "data.cache"
                                              << "OFF"
                                              << "off";
        QTest::newRow("the home folder") << "data.train"
                                         << "~/a/../b/" << QDir::homePath() + "/b";
        QTest::newRow("a leading colon") << "data.train"
                                         << ":x" << QDir::currentPath() + "/:x";
    }

    void readsValuesAsPeopleTypeThem()
    {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QTEST(toText(schema().parse({{key, typed}}).find(key.trimmed()).value()), "value");
    }

    void refusalsSayWhatIsWanted_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("advice");
        QTest::newRow("too small") << "train.steps"
                                   << "0"
                                   << "a whole number from 1 to 1000000000";
        QTest::newRow("a fraction") << "train.steps"
                                    << "1.5"
                                    << "a whole number";
        QTest::newRow("a comma") << "train.steps"
                                 << "1,000"
                                 << "without commas";
        QTest::newRow("not finite") << "optimizer.rate"
                                    << "nan"
                                    << "a number of at least 0";
        QTest::newRow("no such choice") << "data.cache"
                                        << "on"
                                        << "one of auto, off";
        QTest::newRow("thousands in a list") << "schedule.drop_at"
                                             << "50,000"
                                             << "a space after each comma";
        QTest::newRow("initials") << "da"
                                  << "1"
                                  << "Did you mean schedule.drop_at?";
        QTest::newRow("no flag") << "data.flip"
                                 << "maybe"
                                 << "true or false";
        QTest::newRow("a typo") << "train.stpes"
                                << "1"
                                << "Did you mean train.steps?";
        QTest::newRow("no table") << "rate"
                                  << "1"
                                  << "Did you mean optimizer.rate?";
        QTest::newRow("nothing like it") << "zzzzzz"
                                         << "1"
                                         << "stoker recipes";
    }

    void refusalsSayWhatIsWanted()
    {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QString, advice);
        const QString refusal = test::errorOf<UsageError>([&] { static_cast<void>(schema().parse({{key, typed}})); });
        STOKER_CONTAINS(refusal, key);
        STOKER_CONTAINS(refusal, advice);
    }

    void repeatedLocationsAddUpAndOtherValuesReplace()
    {
        const Settings settings =
            schema().parse({{"data.train", "/a"}, {"train.steps", "2"}, {"data.train", "/b, c"}, {"train.steps", "3"}});
        QVERIFY(settings.find("data.train") == SettingValue(QStringList{"/a", "/b, c"}));
        QVERIFY(settings.find("train.steps") == SettingValue(qint64{3}));
        QVERIFY(schema().parse(toAssignments(settings)) == settings);
    }

    void pathsInAFileStartAtItsFolder()
    {
        QVERIFY(schema().accept("data.train", QString("photos"), "/recipes")
                == SettingValue(QStringList{"/recipes/photos"}));
    }
};

STOKER_TEST(TestSchema)
#include "TestSchema.moc"
