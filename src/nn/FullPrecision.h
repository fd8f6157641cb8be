#pragma once

#include <c10/core/impl/LocalDispatchKeySet.h>

namespace stoker::nn {

/// While it lives, mixed precision leaves this thread's operators in the types of their arguments.
class FullPrecision {
    c10::impl::ExcludeDispatchKeyGuard m_guard{c10::autocast_dispatch_keyset};
};

} // namespace stoker::nn
