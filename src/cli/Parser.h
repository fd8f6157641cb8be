#pragma once

#include "cli/Subcommand.h"

namespace stoker::cli {

struct ParsedLine {
    std::optional<Subcommand> command = {};
    Arguments arguments = {};
    QStringList reply = {}; ///< The help or the version, if that is all that was asked for.
};

/// `common` is accepted before and after any command. Throws UsageError.
[[nodiscard]] ParsedLine parseCommandLine(int argc, const char* const* argv, const Subcommands& commands,
                                          const Parameters& common);

} // namespace stoker::cli
