#!/usr/bin/env bash
# What each command of packaging/dev builds and runs.
source "$(dirname "$0")/machine.sh"

test_run_passes_arguments_and_status_on_and_keeps_its_output_clean() {
    with_conda
    local status=0
    output=$(dev run train 'my photos' --json 2>/dev/null) || status=$?
    [[ $status == 7 && $output == "[train][my photos][--json]" ]] || fail "exit status $status"
}

test_build_only_builds_the_program() {
    with_conda
    expect_status 0 dev build
    expect_call "--target stoker"
    expect_no_call ctest
}

test_test_builds_everything_and_fails_with_the_tests() {
    with_conda
    stand_in ctest 'exit 8'
    expect_status 8 dev test -R core
    expect_call "--target all"
    expect_call "ctest --preset default -R core"
}

test_failed_compile_runs_nothing() {
    with_conda
    expect_status 0 dev build
    stand_in cmake 'exit 1'
    expect_status 1 dev run --json
    expect_no_output "[--json]"
}

test_unknown_command_is_wrong_usage() {
    expect_status 2 dev biuld
    expect_output "There is no command 'biuld'"
    [[ ! -s calls ]] || fail "nothing should have run"
}

run_tests
