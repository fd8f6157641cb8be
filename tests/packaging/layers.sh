#!/usr/bin/env bash
# packaging/check-layers, on small source trees.
source "$(dirname "$0")/harness.sh"

test_allowed_includes_pass() {
    write_file src/core/Files.h '#include "core/Error.h"' '#include <QString>' '// #include "gui/Plot.h"'
    write_file src/tasks/upscale/Task.cpp '#include "tasks/upscale/Task.h"' '#include "engine/Task.h"'
    write_file src/app/Training.cpp '#include "app/detail/Job.h"' '#include "tasks/upscale/Task.h"' \
        '#include <ATen/ATen.h>'
    write_file src/gui/Plot.cpp '#include "app/Training.h"' '#include "ui_Plot.h"' '#include <QLabel>'
    write_file src/main.cpp '#include "cli/Commands.h"' '#include "gui/Application.h"'
    expect_status 0 "$repository/packaging/check-layers" src
}

test_each_violation_is_named_with_its_line() {
    local file include complaint
    while read -r file include complaint; do
        rm -rf src
        write_file "src/$file" '#pragma once' "#include $include"
        expect_status 1 "$repository/packaging/check-layers" src
        expect_output "src/$file:2: $complaint"
    done <<'END'
core/Files.h "formats/ImageFile.h" core may not include formats
workspace/Run.h "monitor/Pace.h" workspace may not include monitor
data/Loader.h <nn/Losses.h> data may not include nn
monitor/Probe.cpp <c10/core/Device.h> monitor may not include LibTorch
engine/cuda/Graph.cpp "tasks/upscale/Task.h" engine may not include tasks/upscale
tasks/inpaint/Task.h "tasks/upscale/Task.h" tasks/inpaint may not include tasks/upscale
app/Models.h <torch/types.h> app may not include LibTorch
app/Models.h <opencv2/core.hpp> app may not include OpenCV
app/Models.h "engine/Task.h" app may not include engine
app/Models.h "app/detail/Job.h" app may not include app's inside
cli/Train.cpp "app/detail/Job.h" cli may not include app's inside
cli/Train.cpp "gui/Application.h" cli may not include gui
cli/Train.cpp <QApplication> cli may not include Qt Widgets
app/Models.cpp <QMessageBox> app's inside may not include Qt Widgets
gui/Page.cpp "workspace/Run.h" gui may not include workspace
gui/Page.cpp <QSqlQuery> gui may not include Qt Sql
gui/Page.cpp "../engine/Task.h" include ../engine/Task.h by its path
END
}

test_new_folder_needs_a_rule() {
    write_file src/utils/Things.h '#pragma once'
    expect_status 1 "$repository/packaging/check-layers" src
    expect_output "utils is not a known layer"
}

run_tests
