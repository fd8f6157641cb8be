#pragma once

#include "core/Finding.h"
#include "engine/Task.h"
#include "workspace/DataManifest.h"

namespace stoker::app {

/// What a run remembers of its data files. Those that look as they did `earlier` are not read again.
[[nodiscard]] workspace::DataManifest noteData(const engine::TaskData& data, const workspace::DataManifest& earlier,
                                               const Progress& progress);

/// "2 added (a.png, b.png), 1 altered (c.png)". Empty if nothing has changed.
[[nodiscard]] Message describeChanges(const workspace::FileNotes& before, qint64 oneInBefore,
                                      const workspace::FileNotes& after, qint64 oneIn);

} // namespace stoker::app
