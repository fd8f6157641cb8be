#include "support/TestSupport.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const stoker::test::IsolatedHome home;
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return stoker::test::runTests(QCoreApplication::arguments());
}
