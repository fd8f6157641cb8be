#include "gui/state/Series.h"
#include "support/TestSupport.h"

#include <QRandomGenerator>

using namespace stoker;

class TestSeries : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyStretchSumsUpAsALoopWould()
    {
        QRandomGenerator random(1);
        gui::Series series;
        std::vector<gui::Series::Point> points;
        for (qint64 step = 5; step < 3000; step += random.bounded(1, 3)) {
            points.push_back({step, static_cast<double>(random.bounded(-100, 100))});
            series.append(points.back());
        }
        for (int trial = 0; trial < 300; ++trial) {
            const qint64 first = random.bounded(3100);
            const qint64 last = first + random.bounded(1500);
            gui::Summary expected;
            for (const gui::Series::Point& point : points) {
                if (point.step >= first && point.step <= last)
                    expected.add({point.value, point.value, point.value, 1});
            }
            const gui::Summary found = series.summarise(first, last);
            QVERIFY(std::tie(found.count, found.sum, found.minimum, found.maximum)
                    == std::tie(expected.count, expected.sum, expected.minimum, expected.maximum));
        }
    }

    void thinningKeepsSpikesAndFaults()
    {
        gui::Series series;
        for (qint64 step = 1; step <= 100'000; ++step)
            series.append({step, step == 777 ? 50 : step == 60'001 ? qQNaN() : 1});
        const std::vector<gui::Column> columns = series.thin(0, 100'000, 200);
        QVERIFY(columns.size() <= 201);
        gui::Summary all;
        for (const gui::Column& column : columns)
            all.add(column.summary);
        QCOMPARE(all.maximum, 50.0);
        QCOMPARE(all.faults, 1);
        QCOMPARE(all.count, 99'999);
    }

    void blocksAndSingleStepsMakeOneSeries()
    {
        gui::Series series;
        std::vector<float> values(1000, 1);
        values[10] = values[20] = std::numeric_limits<float>::quiet_NaN();
        series.append(1, values, std::vector<qint64>{11, 500});
        series.append({1001, 7});
        series.append(2001, values);
        QCOMPARE(series.lastStep(), 3000);
        QVERIFY(!series.at(0) && !series.at(1002) && !series.at(3001));
        QVERIFY(series.at(500).value().skipped && !series.at(501).value().skipped);
        QCOMPARE(series.at(1001).value().value, 7.0);
        QCOMPARE(series.summarise(0, 1500).faults, 3);
        QCOMPARE(series.summarise(900, 2100).sum, 101.0 + 7 + 98);
    }
};

STOKER_TEST(TestSeries)
#include "TestSeries.moc"
