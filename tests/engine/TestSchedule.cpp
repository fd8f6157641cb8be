#include "engine/EngineSettings.h"
#include "engine/Schedule.h"
#include "engine/ScheduleSettings.h"
#include "support/TestSupport.h"

using namespace stoker;
using engine::Steering;

class TestSchedule : public QObject {
    Q_OBJECT

    /// From words such as "kind=cosine", for a run of 100 steps at a rate of 1 and a batch of 32.
    static Settings settingsOf(const QString& words)
    {
        Assignments assignments{{"optimizer.learning_rate", "1"}, {"train.steps", "100"}, {"train.batch", "32"}};
        for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
            assignments.push_back({"schedule." + word.section('=', 0, 0), word.section('=', 1)});
        Settings settings = engine::engineSettings().defaults();
        settings.merge(engine::engineSettings().parse(assignments));
        return settings;
    }

private Q_SLOTS:
    void rates_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("finished");
        QTest::addColumn<double>("rate");
        QTest::newRow("constant") << "" << 99 << 1.0;
        QTest::newRow("warm-up starts above 0") << "warmup_steps=10" << 0 << 0.1;
        QTest::newRow("warm-up ends") << "warmup_steps=10" << 9 << 1.0;
        QTest::newRow("before a drop") << "kind=step milestones=10;30" << 9 << 1.0;
        QTest::newRow("after two drops") << "kind=step milestones=10;30" << 30 << 0.01;
        QTest::newRow("stairs") << "kind=exponential decay_every=10 decay_factor=0.25" << 15 << 0.25;
        QTest::newRow("smooth") << "kind=exponential decay_every=10 decay_factor=0.25 stair=no" << 15 << 0.125;
        QTest::newRow("a floor") << "kind=exponential decay_every=1 min_rate=0.05" << 50 << 0.05;
        QTest::newRow("cosine, halfway") << "kind=cosine min_rate=0.2" << 50 << 0.6;
        QTest::newRow("cosine never rises again") << "kind=cosine period=20 min_rate=0.2" << 40 << 0.2;
    }

    void rates()
    {
        QFETCH(QString, words);
        QFETCH(int, finished);
        QTEST(engine::Schedule(settingsOf(words)).rateAfter(finished), "rate");
    }

    void aPlateauLowersTheRateOncePerPatience()
    {
        engine::Schedule schedule(settingsOf("kind=plateau patience=20 min_gain=0.1 decay_factor=0.5"));
        QCOMPARE(schedule.observe(10, 5, Better::Lower), Steering::NewBest);
        QCOMPARE(schedule.observe(20, 4.95, Better::Lower), Steering::NewBest);
        QCOMPARE(schedule.observe(30, qQNaN(), Better::Lower), Steering::LowerRate);
        QCOMPARE(schedule.observe(30, qQNaN(), Better::Lower), Steering::None);
        QCOMPARE(schedule.observe(40, 6, Better::Lower), Steering::None);
        QCOMPARE(schedule.rateAfter(40), 0.5);
        QCOMPARE(schedule.state().bestStep, 20);
        QCOMPARE(schedule.observe(50, 4.8, Better::Lower), Steering::NewBest);
    }

    void stagesChangeRateAndBatchAndTheLastEndsTheRun()
    {
        const Settings settings =
            settingsOf("kind=stages patience=30 stage_rate_factors=0.5;0.2 stage_batch_factors=2 stage_patience=20;10");
        engine::ScheduleState state;
        QStringList story;
        for (qint64 step = 10; step <= 100; step += 10) {
            // Through its stored form each time, as after a resume.
            engine::Schedule schedule(settings, engine::ScheduleState::fromValues(state.toValues()));
            if (schedule.observe(step, 1, Better::Higher) == Steering::NextStage)
                story << QString("%1: %2 × %3").arg(step).arg(schedule.rateAfter(step)).arg(schedule.batch());
            if (!schedule.whyFinished().isEmpty()) {
                story << QString("%1: end").arg(step);
                break;
            }
            state = schedule.state();
        }
        QCOMPARE(story, (QStringList{"40: 0.5 × 64", "60: 0.2 × 64", "70: end"}));
    }

    void settingsThatWouldDoNothingAreRefused()
    {
        const auto check = [](const QString& words) {
            return engine::checkSchedule(settingsOf(words), settingsOf({}));
        };
        STOKER_REFUSES(check("decay_every=10"), "schedule.decay_every has no effect");
        STOKER_REFUSES(check("kind=step"), "needs a value for schedule.milestones");
        STOKER_REFUSES(check("kind=cosine min_rate=2"), "is above optimizer.learning_rate");
        STOKER_REFUSES(check("kind=stages stage_rate_factors=1 stage_patience=1;2"), "lists more stages");
        const Settings recipe = settingsOf("decay_every=10");
        QCOMPARE(engine::checkSchedule(recipe, recipe).size(), 1U);
    }

    void knowsTheEarliestEnd_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("early stop") << "early_stop=2500";
        QTest::newRow("stages") << "kind=stages patience=1500 stage_rate_factors=0.1,0.01 stage_patience=500,3000";
    }

    void knowsTheEarliestEnd()
    {
        QFETCH(const QString, words);
        QVERIFY(!engine::Schedule(settingsOf("")).earliestEnd());
        engine::Schedule schedule(settingsOf(words));
        const qint64 foreseen = schedule.earliestEnd().value();
        qint64 step = 0;
        while (schedule.whyFinished().isEmpty()) {
            QCOMPARE(schedule.earliestEnd(), foreseen);
            schedule.observe(step += 1000, 1, Better::Higher);
        }
        QCOMPARE(step, foreseen);
    }
};

STOKER_TEST(TestSchedule)
#include "TestSchedule.moc"
