#pragma once

#include <QStringList>

namespace stoker::test {

/// The fastest recipe.
inline constexpr auto kHardestToFeed = "quick-upscale";

// Each takes a folder of large PNGs, prints what it measured, and returns whether its targets were met.

/// The rate of real steps against synthetic ones, with the set in memory and with a tenth of it there.
bool measureCachedRates(const QString& photos);
/// Prints the loader's own samples/s as JSON. `cache` is "off", "memory" or "disk".
bool measureLoader(const QString& photos, const QString& cache, const QString& recipe);
/// Plants each bottleneck in a real run, and applies the verdict's fix where it has one.
bool plantBottlenecks(const QString& photos, const QString& partOfName);
/// Compares the time left that runs announce with what they then take.
bool measureTimeLeft(const QString& photos);

/// Each kernel of the CPU whose name contains `filter`, against the plain operators.
bool measureKernels(const QString& filter);

/// Fits a mixture that sees only the previous move to `lines` of handwriting, and prints its best held-out loss.
bool scorePreviousPoint(const QString& lines, const QString& heldOutShare);

/// Prints a line like the other benchmarks', and returns `met`.
bool report(bool met, const QString& text);

} // namespace stoker::test
