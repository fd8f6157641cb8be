#pragma once

#include "core/Message.h"

namespace stoker::monitor {

enum class Urgency { Normal, Critical };

/// Shows a desktop notification in plain text, and waits up to two seconds for that. It does nothing without a desktop
/// session, or if STOKER_NOTIFY is "off". Never throws.
void notifyDesktop(const Message& title, const Message& text, Urgency urgency);

} // namespace stoker::monitor
