#include "core/Message.h"
#include "support/TestSupport.h"

#include <QJsonObject>

using namespace stoker;

class TestMessage : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void argumentsStayText() { QCOMPARE(Message("%1 and %2, 5%", QString("%2"), 7).text(), "%2 and 7, 5%"); }

    void everyKindOfArgumentSurvivesJson()
    {
        const Message message("%1 %2 %3 %4 %5 %6", QString("a"), (qint64{1} << 60) + 1, qQNaN(), ByteCount{18'600'000},
                              Duration{5400}, Message("(%1)", 0.25));
        QLocale::setDefault(QLocale::English);
        QCOMPARE(Message::fromJson(message.toJson()).text(),
                 "a 1,152,921,504,606,846,977 nan 18.6 MB 1 h 30 min (0.25)");
    }

    void durationsRoundWithoutSixtyMinutes()
    {
        QCOMPARE(toText(Duration{59.6}), "60 s");
        QCOMPARE(toText(Duration{3599}), "1 h 0 min");
        QCOMPARE(toText(Duration{3 * 86'400 - 1}), "3 days 0 h");
    }
};

STOKER_TEST(TestMessage)
#include "TestMessage.moc"
