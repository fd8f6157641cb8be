#include "benchmarks/training/Measurements.h"

#include <QCoreApplication>

#include <cstdio>

bool stoker::test::report(bool met, const QString& text)
{
    std::printf("%-9s%s\n", met ? "met" : "MISSED", qPrintable(text));
    std::fflush(stdout);
    return met;
}

int main(int argc, char** argv)
{
    using namespace stoker::test;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString what = arguments.value(1);
    const QString photos = arguments.value(2);
    if (what == "cache" && arguments.size() == 3)
        return measureCachedRates(photos) ? 0 : 1;
    if (what == "loader" && arguments.size() >= 4)
        return measureLoader(photos, arguments[3], arguments.value(4, kHardestToFeed)) ? 0 : 1;
    if (what == "verdicts" && arguments.size() >= 3)
        return plantBottlenecks(photos, arguments.value(3)) ? 0 : 1;
    if (what == "time-left" && arguments.size() == 3)
        return measureTimeLeft(photos) ? 0 : 1;
    if (what == "kernels" && arguments.size() <= 3)
        return measureKernels(arguments.value(2)) ? 0 : 1;
    if (what == "previous-point" && arguments.size() == 4)
        return scorePreviousPoint(arguments[2], arguments[3]) ? 0 : 1;
    std::fputs("Usage: bench_training cache PHOTOS | loader PHOTOS off|memory|disk [RECIPE] | time-left PHOTOS\n"
               "       | verdicts PHOTOS [PART-OF-NAME] | kernels [PART-OF-NAME] | previous-point LINES SHARE\n",
               stderr);
    return 2;
}
