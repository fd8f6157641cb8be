#pragma once

#include <QtGlobal>

#include <functional>
#include <stop_token>

namespace stoker {

/// Lets slow work say how far it is, and lets its caller stop it.
struct Progress {
    std::stop_token stop = {};
    std::function<void(qint64 done, qint64 total)> listener = {};

    /// Calls the listener on the working thread. Throws Cancelled once a stop is requested.
    void report(qint64 done, qint64 total) const;
};

} // namespace stoker
