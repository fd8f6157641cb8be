#include "monitor/StayAwake.h"
#include "support/TestSupport.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QThread>

#include <fcntl.h>
#include <unistd.h>

using namespace stoker;

namespace {

/// As logind does, it hands out one end of a pipe, and the hold lasts while that is open.
class LoginManager : public QDBusVirtualObject {
public:
    std::atomic<int> heldEnd = -1;
    QString what;

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        std::array<int, 2> ends{};
        if (call.member() != "Inhibit" || call.signature() != "ssss" || pipe2(ends.data(), O_NONBLOCK) != 0)
            return false;
        what = call.arguments().at(0).toString();
        heldEnd = ends[0];
        QDBusUnixFileDescriptor hold;
        hold.giveFileDescriptor(ends[1]);
        return bus.send(call.createReply(QVariant::fromValue(hold)));
    }

    [[nodiscard]] bool isHeld() const
    {
        char byte = 0;
        return read(heldEnd, &byte, 1) != 0;
    }
};

} // namespace

class TestStayAwake : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhyWhereThereIsNoLoginManager() { QVERIFY(!monitor::StayAwake(Message("Training")).whyNot().isEmpty()); }

    void holdsForAsLongAsItLives()
    {
        const QString address = qEnvironmentVariable("DBUS_SYSTEM_BUS_ADDRESS"); // In the test's own home.
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address", address});
        QVERIFY(daemon.waitForReadyRead());
        QThread thread;
        LoginManager manager;
        manager.moveToThread(&thread);
        thread.start();
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("manager");
            thread.quit();
            thread.wait();
            daemon.terminate();
            daemon.waitForFinished();
        });
        QDBusConnection bus = QDBusConnection::connectToBus(address, "manager");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/login1", &manager));
        QVERIFY(bus.registerService("org.freedesktop.login1"));
        {
            const monitor::StayAwake awake(Message("Training"));
            QCOMPARE(awake.whyNot().text(), QString());
            QCOMPARE(manager.what, "sleep:idle");
            QVERIFY(manager.isHeld());
        }
        QTRY_VERIFY(!manager.isHeld());
    }
};

STOKER_TEST(TestStayAwake)
#include "TestStayAwake.moc"
