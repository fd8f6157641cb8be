#include "engine/EngineSettings.h"
#include "engine/Feed.h"
#include "engine/Trials.h"
#include "support/TestSupport.h"

using namespace stoker;

namespace {

/// Generated squares, of which a sample is a flipped part.
class Squares : public data::Dataset {
public:
    bool keepsItsPromise = true;

    [[nodiscard]] qint64 size() const override { return 12; }
    [[nodiscard]] QString name(qint64 item) const override { return QString::number(item); }
    [[nodiscard]] bool isOnlyCut() const override { return true; }

    [[nodiscard]] data::Tensors decode(qint64 item, const std::vector<QByteArray>& /*contents*/) const override
    {
        return {{"square", at::arange(100, at::kInt).view({10, 10}) + static_cast<int>(100 * item)}};
    }

    [[nodiscard]] data::Cuts chooseCuts(const data::Shapes& /*item*/, Random& random) const override
    {
        return {{"square", {{random.below(7), random.below(7), 4, 4}, {.flipsRows = random.chance(0.5)}}}};
    }

    [[nodiscard]] data::Tensors augment(const data::Tensors& parts, Random& /*random*/) const override
    {
        return keepsItsPromise ? parts : data::Tensors{{"square", parts.at("square") + 1}};
    }
};

} // namespace

class TestFeed : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSetThatFitsMovesToTheDevice_data()
    {
        QTest::addColumn<int>("room");
        QTest::addColumn<bool>("keepsItsPromise");
        QTest::addColumn<bool>("moves");
        QTest::newRow("it fits") << 4800 << true << true;
        QTest::newRow("it does not") << 4799 << true << false;
        QTest::newRow("its batches would differ") << 4800 << false << false;
    }

    void aSetThatFitsMovesToTheDevice()
    {
        QFETCH(const int, room);
        QFETCH(const bool, keepsItsPromise);
        QFETCH(const bool, moves);
        const auto squares = std::make_shared<Squares>();
        squares->keepsItsPromise = keepsItsPromise;
        engine::Feed feed(squares, {}, {at::kCPU, [room] { return room; }}, 1);
        for (qint64 first = 0; first < 200; first += 5)
            QVERIFY(at::equal(feed.batch(first, 5, {}).at("square"), feed.makeBatch(first, 5).at("square")));
        QCOMPARE(feed.status().cache.deviceBytes > 0, moves);
        QCOMPARE(feed.status().workers == 0, moves);
        QCOMPARE(feed.takeFindings().empty(), keepsItsPromise);

        QCOMPARE(feed.leaveDevice(), moves);
        for (qint64 first = 200; first < 250; first += 5)
            QVERIFY(at::equal(feed.batch(first, 5, {}).at("square"), feed.makeBatch(first, 5).at("square")));
        QCOMPARE(feed.status().cache.deviceBytes, 0);
    }

    void theCacheGrowsToItsShareAndYieldsOnlyToNeed()
    {
        QCOMPARE(engine::cacheBudget(0, 1000, 0.5), 500);
        QCOMPARE(engine::cacheBudget(500, 500, 0.5), 500);
        QCOMPARE(engine::cacheBudget(500, 200, 0.5), 500);
        QCOMPARE(engine::cacheBudget(500, 40, 0.5), 270);
    }

    void aSurveyEndsWhereLargerBatchesNoLongerPay()
    {
        const auto survey = [](qint64 present, qint64 fitting, double mostRate) {
            BatchSurvey result;
            const auto tryBatch = [&](qint64 batch) {
                return BatchTrial{batch, batch <= fitting
                                             ? std::optional(std::min(10.0 * static_cast<double>(batch), mostRate))
                                             : std::nullopt};
            };
            engine::surveyBatchSizes(present, tryBatch,
                                     [&](const BatchTrial& trial) { result.trials.push_back(trial); });
            return result;
        };
        const BatchSurvey flat = survey(12, 1000, 320);
        QCOMPARE(flat.trials.front().batch, 4);
        QCOMPARE(flat.trials.at(2).batch, 12);
        QCOMPARE(flat.trials.back().batch, 128);
        QCOMPARE(flat.best().value().batch, 32);

        const BatchSurvey tight = survey(16, 70, 1e6);
        QVERIFY(!tight.trials.back().samplesPerSecond);
        QCOMPARE(tight.best().value().batch, 64);
        QVERIFY(!survey(16, 0, 1).best());
    }
};

STOKER_TEST(TestFeed)

#include "TestFeed.moc"
