#include "app/Queue.h"
#include "app/process/Wire.h"
#include "app/queue/DevicePool.h"
#include "support/TestSupport.h"
#include "workspace/Mailbox.h"

using namespace stoker;

class TestJobs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListMakesAJobForEachValue_data()
    {
        QTest::addColumn<QStringList>("typed");
        QTest::addColumn<QString>("names");
        QTest::newRow("none") << QStringList{"train.batch=8", "train.device=0,1", "schedule.milestones=10, 20"} << "a";
        QTest::newRow("rates") << QStringList{"optimizer.learning_rate=1e-4,2e-4"} << "a-1e-4 a-2e-4";
        QTest::newRow("seeds from 0") << QStringList{"train.seed=0,1"} << "a-0 a-1";
        QTest::newRow("spaces, a repeat and a last comma") << QStringList{"train.batch= 64, 128 ,64,"} << "a-64 a-128";
        QTest::newRow("in brackets") << QStringList{"train.steps=[100,200]"} << "a-100 a-200";
        QTest::newRow("folders") << QStringList{"data.train=[/x/cats/, /x/dogs]"} << "a-cats a-dogs";
        QTest::newRow("a folder with a comma") << QStringList{"data.train=/x/cats, dogs"} << "a";
        QTest::newRow("two lists") << QStringList{"train.batch=4,8", "train.precision=float32,bfloat16"}
                                   << "a-4-float32 a-4-bfloat16 a-8-float32 a-8-bfloat16";
        QTest::newRow("overruled") << QStringList{"train.batch=4,8", "train.batch=2"} << "a";
    }

    void aListMakesAJobForEachValue()
    {
        QFETCH(const QStringList, typed);
        app::NewRunRequest request{"quick-upscale", "a"};
        for (const QString& setting : typed)
            request.changes.push_back({setting.section(u'=', 0, 0), setting.section(u'=', 1)});
        QStringList names;
        for (const app::NewRunRequest& job : app::expandLists(request))
            names << job.name;
        QTEST(names.join(u' '), "names");
    }

    void refusesListsThatAreDoubtfulOrHuge()
    {
        const auto expand = [](const Assignments& changes) {
            return app::expandLists({"quick-upscale", "a", changes});
        };
        STOKER_REFUSES(expand({{"optimizer.learning_rate", "0,001"}}), "may be one number");
        STOKER_REFUSES(expand({{"train.steps", "1,000,000"}}), "may be one number");
        STOKER_REFUSES(expand({{"train.steps", "[ ]"}}), "is empty");
        const QString eleven = "1,2,3,4,5,6,7,8,9,10,11";
        STOKER_REFUSES(expand({{"train.steps", eleven}, {"train.seed", eleven}, {"train.batch", eleven}}), "jobs");
    }

    void handsOutEachDeviceOnce_data()
    {
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("busy");
        QTest::addColumn<QString>("wishes");
        QTest::addColumn<QString>("claims");
        QTest::newRow("two GPUs") << "cuda:0 cuda:1"
                                  << ""
                                  << "auto cuda auto cpu cpu"
                                  << "cuda:0 cuda:1 - cpu:0 -";
        QTest::newRow("one is busy") << "cuda:0 cuda:1"
                                     << "cuda:0"
                                     << "cuda:0 auto auto"
                                     << "- cuda:1 -";
        QTest::newRow("a job for both is not starved") << "cuda:0 cuda:1 cuda:2"
                                                       << "cuda:0"
                                                       << "0,1 auto auto"
                                                       << "- cuda:2 -";
        QTest::newRow("some are kept back") << "cuda:2"
                                            << ""
                                            << "auto auto 0,1"
                                            << "cuda:2 - cuda:0+cuda:1";
        QTest::newRow("parts of the CPU") << "cpu cpu"
                                          << ""
                                          << "auto cpu auto"
                                          << "cpu:0 cpu:1 -";
        QTest::newRow("a team takes all cores") << "cpu cpu"
                                                << ""
                                                << "cpu,cpu auto"
                                                << "cpu:0+cpu:1 -";
        QTest::newRow("so does another's run") << "cpu cpu"
                                               << "cpu"
                                               << "auto"
                                               << "-";
    }

    void handsOutEachDeviceOnce()
    {
        QFETCH(const QString, offered);
        QFETCH(const QString, busy);
        QFETCH(const QString, wishes);
        app::DevicePool pool(offered.split(u' '));
        pool.occupy(busy.split(u' ', Qt::SkipEmptyParts));
        QStringList claims;
        for (const QString& wish : wishes.split(u' ')) {
            const std::optional<app::DeviceClaim> claim = pool.claim(engine::parseDevices(wish));
            claims << (claim ? claim->places.join(u'+') : "-");
            if (claim && wish == "auto" && claims.last().startsWith("cuda"))
                QCOMPARE(engine::deviceKeyOf(claim->placement.freeGpu), claims.last());
        }
        QTEST(claims.join(u' '), "claims");
    }

    void textCrossesBetweenProcessesUnchanged()
    {
        const QString odd = "a \"b\"\n%1 写真";
        const std::optional<Request> request =
            workspace::requestFromLine(workspace::requestToLine({Command::Continue, {{"key", odd}}, odd}));
        QVERIFY(request && request->changes.at(0).text == odd && request->moveTo == odd);
        const QByteArray line =
            app::eventToLine(app::Ended{.error = Error(Message("Bad: %1", odd), "field"), .wrongUsage = true});
        QCOMPARE(line.count('\n'), 1);
        const auto ended = std::get<app::Ended>(app::eventFromLine(line).value());
        QVERIFY(ended.wrongUsage && ended.error->field() == "field");
        QCOMPARE(ended.error->message().text(), "Bad: " + odd);
        QVERIFY(!app::eventFromLine("NCCL INFO Bootstrap"));
    }
};

STOKER_TEST(TestJobs)
#include "TestJobs.moc"
