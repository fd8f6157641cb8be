#include "monitor/Notification.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QFileInfo>
#include <QUuid>

namespace stoker::monitor {

void notifyDesktop(const Message& title, const Message& text, Urgency urgency)
{
    constexpr int kPatienceMs = 2000;
    constexpr int kDesktopsOwnTimeout = -1;
    // Asking for a session bus where there is none would start one.
    const bool hasSession = !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")
                            || QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
    if (!hasSession || qgetenv("STOKER_NOTIFY") == "off")
        return;

    const QVariantMap hints{{"urgency", QVariant::fromValue<uchar>(urgency == Urgency::Critical ? 2 : 1)},
                            {"desktop-entry", QString("stoker")}};
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications", "Notify");
    // Only the body is read as markup.
    call << QString("Stoker") << 0U << QString("stoker") << title.text()
         << text.text().replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;") << QStringList() << hints
         << kDesktopsOwnTimeout;
    const QString connection = "stoker-notify-" + QUuid::createUuid().toString();
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection).call(call, QDBus::Block, kPatienceMs);
    QDBusConnection::disconnectFromBus(connection);
}

} // namespace stoker::monitor
