#pragma once

#include "core/Error.h"

#include <chrono>
#include <thread>

namespace stoker::data {

/// The result of `read`, which is tried again for about two seconds while it throws StorageError.
template <typename Read>
auto withRetries(const Read& read)
{
    using namespace std::chrono_literals;
    for (const auto pause : {50ms, 250ms, 1500ms}) {
        try {
            return read();
        } catch (const StorageError&) {
            std::this_thread::sleep_for(pause);
        }
    }
    return read();
}

} // namespace stoker::data
