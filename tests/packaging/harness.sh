# A small test runner. `run_tests` calls every function named test_*, each in a new temporary folder, $sandbox.

set -uo pipefail

repository=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")

fail() {
    printf '%s\n--- output ---\n%s\n' "$1" "${output-}"
    [[ ! -e $sandbox/calls ]] || printf -- '--- calls ---\n%s\n' "$(<"$sandbox/calls")"
    exit 1
}

# expect_status STATUS COMMAND...: runs the command and keeps what it prints in $output.
expect_status() {
    local status=0
    output=$("${@:2}" 2>&1) || status=$?
    ((status == $1)) || fail "exit status $status, expected $1"
}

expect_output() { [[ $output == *"$1"* ]] || fail "expected in the output: $1"; }
expect_no_output() { [[ $output != *"$1"* ]] || fail "did not expect in the output: $1"; }

# write_file PATH [LINE...]
write_file() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

run_tests() {
    local name failures=0
    for name in $(compgen -A function test_); do
        sandbox=$(mktemp -d --tmpdir 'stoker test.XXXXXX')
        (
            set -e
            cd "$sandbox"
            [[ $(type -t set_up) != function ]] || set_up
            "$name"
        )
        # shellcheck disable=SC2181 # Inside an `if`, bash would ignore the `set -e` above.
        if (($? == 0)); then
            echo "PASS $name"
        else
            echo "FAIL $name"
            failures=$((failures + 1))
        fi
        rm -rf "$sandbox"
    done
    ((failures == 0))
}
