#include "gui/pages/Trusting.h"

#include "gui/widgets/Dialogs.h"

#include <QCoreApplication>

namespace stoker::gui {

void whenTrusted(Workbench& workbench, QWidget* parent, const std::function<void()>& action)
{
    if (!workbench.awaitsTrust())
        return action();
    const QString name = workbench.run().name();
    ask(parent,
        {.text = QCoreApplication::translate("Trusting", "Run the own network of “%1”?").arg(name),
         .detail = QCoreApplication::translate(
             "Trusting",
             "It is a TorchScript file, and so a program. Allow it only if you made this run, or trust whoever did."),
         .yes = QCoreApplication::translate("Trusting", "Allow")},
        [&workbench, name, action] {
            if (workbench.run().name() != name)
                return;
            workbench.trustRun();
            action();
        });
}

} // namespace stoker::gui
