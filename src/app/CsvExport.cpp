#include "app/CsvExport.h"

#include "core/Error.h"
#include "formats/Csv.h"

#include <QSaveFile>

namespace stoker::app {

void exportCsv(const QString& path, const std::function<void(const CsvRowSink&)>& write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly))
        write([&file](const QStringList& cells) { file.write(formats::toCsvLine(cells)); });
    if (!file.isOpen() || !file.commit())
        throw StorageError(Message("Cannot write %1: %2.", path, file.errorString()));
}

} // namespace stoker::app
