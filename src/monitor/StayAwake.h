#pragma once

#include "core/Message.h"

#include <QDBusUnixFileDescriptor>

namespace stoker::monitor {

/// While it lives, the login manager keeps the machine from sleeping. The hold dies with the process.
class StayAwake {
public:
    /// `reason` is shown to whoever asks why the machine stays up. Never throws.
    explicit StayAwake(const Message& reason);

    /// Empty if the hold was granted.
    [[nodiscard]] const Message& whyNot() const { return m_whyNot; }

private:
    QDBusUnixFileDescriptor m_hold;
    Message m_whyNot;
};

} // namespace stoker::monitor
