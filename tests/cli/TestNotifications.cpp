#include "cli/Driver.h"
#include "support/TestSupport.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QDir>
#include <QThread>

#include <csignal>

using namespace stoker::test;

namespace {

class NotificationServer : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        if (call.member() != "Notify" || call.signature() != "susssasa{sv}i")
            return false;
        const std::scoped_lock lock(m_mutex);
        m_told << call.arguments().at(3).toString() + ": " + call.arguments().at(4).toString();
        return bus.send(call.createReply(1U));
    }

    QStringList take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_told, {});
    }

private:
    std::mutex m_mutex;
    QStringList m_told;
};

} // namespace

class TestNotifications : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDesktopHearsOfEndsAndOfTrouble()
    {
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"); // In the test's own home.
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address", address});
        QVERIFY(daemon.waitForReadyRead());
        QThread thread;
        NotificationServer server;
        server.moveToThread(&thread);
        thread.start();
        const auto stop = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            thread.quit();
            thread.wait();
            daemon.terminate();
            daemon.waitForFinished();
        });
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/Notifications", &server));
        QVERIFY(bus.registerService("org.freedesktop.Notifications"));

        const Bench bench;
        bench.run(bench.training("quiet", 1), withEnvironment("STOKER_NOTIFY", "off"));
        bench.json(QStringList{"queue", "add"} + bench.training("job", 2).mid(1));
        const QString gone = writePhotos(bench.path("<b>gone"), 2, {96, 80});
        bench.json(QStringList{"queue", "add"} + bench.training("bad", 2, {"--data", gone}).mid(1));
        QVERIFY(QDir(gone).removeRecursively());
        bench.run({"queue", "run"});
        const QStringList told = server.take();
        QCOMPARE(told.size(), 2);
        QCOMPARE(told[0], "job has finished: Completed at step 2.");
        QVERIFY2(told[1].startsWith("bad could not start") && told[1].contains("&lt;b&gt;gone"), qPrintable(told[1]));

        Running running(bench.command(bench.training("run", 100'000'000, {"--json"})));
        running.waitFor("start");
        QVERIFY(QDir().rename(bench.workspace(), bench.path("away")));
        QString trouble;
        QTRY_VERIFY_WITH_TIMEOUT(!(trouble += server.take().join("")).isEmpty(), 30'000);
        STOKER_CONTAINS(trouble, "run needs attention");
        QVERIFY(QDir().rename(bench.path("away"), bench.workspace()));
        running.signal(SIGINT);
        running.finish();
        QCOMPARE(server.take(), QStringList());
    }
};

STOKER_TEST(TestNotifications)
#include "TestNotifications.moc"
