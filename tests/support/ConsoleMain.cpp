#include "support/TestSupport.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const stoker::test::IsolatedHome home;
    const QCoreApplication application(argc, argv);
    return stoker::test::runTests(QCoreApplication::arguments());
}
