#include "monitor/StayAwake.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusReply>

namespace stoker::monitor {

StayAwake::StayAwake(const Message& reason)
{
    constexpr int kPatienceMs = 2000;
    const QString connection = "stoker-awake-" + QString::number(reinterpret_cast<quintptr>(this));
    // A desktop session may block sleep itself. A remote login may be allowed to block only the idle timer.
    for (const QString what : {"sleep:idle", "idle"}) {
        QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                                           "org.freedesktop.login1.Manager", "Inhibit");
        call << what << QString("Stoker") << reason.text() << QString("block");
        const QDBusReply<QDBusUnixFileDescriptor> reply =
            QDBusConnection::connectToBus(QDBusConnection::SystemBus, connection).call(call, QDBus::Block, kPatienceMs);
        m_whyNot = reply.isValid() ? Message() : Message::verbatim(reply.error().message());
        m_hold = reply.value();
        if (reply.error().type() != QDBusError::AccessDenied && !reply.error().name().endsWith("AuthorizationRequired"))
            break;
    }
    QDBusConnection::disconnectFromBus(connection);
}

} // namespace stoker::monitor
