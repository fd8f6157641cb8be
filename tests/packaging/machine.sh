# A made-up machine for packaging/dev: a copy of the script, an empty home, and a PATH on which everything that would
# install or compile is a stand-in that records its call. It starts as Debian 12 with every package, and no GPU.

source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

# stand_in NAME [LINE...]: a program that records its call and then runs the lines.
stand_in() {
    rm -f "$sandbox/bin/$1"
    write_file "$sandbox/bin/$1" "#!$BASH" "echo \"$1 \$*\" >>\"$sandbox/calls\"" "${@:2}"
    chmod +x "$sandbox/bin/$1"
}

set_up() {
    mkdir bin home project
    cp -r "$repository/packaging" project
    local tool
    for tool in awk bash cat chmod curl dirname flock grep mkdir mv nproc realpath rm sed touch tr unzip; do
        ln -s "$(command -v $tool)" bin
    done
    touch calls uninstalled
    distribution ID=debian VERSION_ID=12
    stand_in id 'echo 1000'
    stand_in sudo '"$@"'
    stand_in apt-get
    stand_in ctest
    stand_in dpkg-query 'for name in "${@:3}"; do' \
        "grep -qxF \"\$name\" '$sandbox/uninstalled' || echo \"installed \$name\"; done"
    stand_in cmake "mkdir -p '$sandbox/project/build' && cd '$sandbox/project/build'" \
        'if [[ $1 == --build ]]; then' \
        "printf '%s\n' '#!$BASH' 'printf \"[%s]\" \"\$@\"; exit 7' >stoker && chmod +x stoker" \
        'else touch build.ninja && echo "${5#-D}" >CMakeCache.txt; fi' 'echo "chatter from cmake"'
    # shellcheck disable=SC2034 # The tests read it.
    cache=$sandbox/home/.cache/stoker-dev
    settings=()
}

distribution() { write_file "$sandbox/os-release" "$@"; }

with_conda() { stand_in "${1:-micromamba}" 'mkdir -p "$4/lib" && touch "$4/lib/libtorch_cpu.so"'; }

dev() {
    env -i PATH="$sandbox/bin" HOME="$sandbox/home" CUDA_HOME="$sandbox/cuda" STOKER_OS_RELEASE="$sandbox/os-release" \
        STOKER_LIBTORCH_MIRROR="file://${sandbox// /%20}/mirror" "${settings[@]}" "$sandbox/project/packaging/dev" "$@"
}

expect_call() { grep -qF -- "$1" "$sandbox/calls" || fail "expected the call: $1"; }
expect_no_call() { ! grep -qF -- "$1" "$sandbox/calls" || fail "did not expect the call: $1"; }
forget_calls() { : >"$sandbox/calls"; }

expect_libtorch() {
    [[ $(<"$sandbox/project/build/CMakeCache.txt") == "LibTorch_ROOT:PATH=$1" ]] || fail "expected the LibTorch in $1"
}
