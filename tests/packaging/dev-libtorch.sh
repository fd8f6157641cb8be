#!/usr/bin/env bash
# Where packaging/dev takes LibTorch from, and which build it takes for a card.
source "$(dirname "$0")/machine.sh"

ALARM="WILL NOT BE USED"

with_cards() { stand_in nvidia-smi "printf '%s\n' ${*@Q}"; }
with_toolkit() { write_file cuda/include/cuda_runtime_api.h "#define CUDART_VERSION  $1"; }

# with_python DEVICES: a Python whose torch runs on the devices that match the pattern.
with_python() { stand_in python3 "[[ \$2 == $1 ]] && echo /site-packages/torch"; }

with_archive() {
    write_file libtorch/lib/libtorch_cpu.so "$1"
    mkdir -p "mirror/$1"
    zip -qrm "mirror/$1/libtorch-shared-with-deps-2.10.0+$1.zip" libtorch
}

test_named_prefix_comes_first() {
    with_conda
    write_file "my torch/lib/libtorch_cpu.so"
    settings=("STOKER_LIBTORCH=my torch")
    expect_status 0 dev build
    expect_libtorch "$sandbox/my torch"
    expect_no_call micromamba
}

test_wrong_named_prefix_is_an_error() {
    with_conda
    settings=(STOKER_LIBTORCH=/nowhere)
    expect_status 1 dev build
    expect_output "STOKER_LIBTORCH is /nowhere, which has no lib/libtorch_cpu.so"
}

test_each_conda_program_comes_before_python() {
    with_python '*'
    local program
    for program in conda mamba micromamba; do
        rm -rf "$cache"
        with_conda $program
        forget_calls
        expect_status 0 dev build
        grep -q "^$program create .*--override-channels --channel conda-forge libtorch=2.10.0=cpu_mkl\*$" calls ||
            fail "expected $program to install"
        expect_libtorch "$cache/libtorch-2.10.0-cpu"
    done
    expect_no_output "$ALARM"
}

test_second_build_installs_and_configures_nothing() {
    with_conda
    expect_status 0 dev build
    forget_calls
    expect_status 0 dev build
    expect_no_call micromamba
    expect_no_call LibTorch_ROOT
}

test_half_made_prefix_is_made_again() {
    with_conda
    write_file "$cache/libtorch-2.10.0-cpu/lib/torn"
    expect_status 0 dev build
    expect_call "micromamba create"
    [[ ! -e $cache/libtorch-2.10.0-cpu/lib/torn ]] || fail "the remains were kept"
}

test_python_comes_before_the_archive_and_after_a_failed_conda() {
    stand_in micromamba 'exit 1'
    with_python cpu
    with_archive cpu
    expect_status 0 dev build
    expect_libtorch /site-packages/torch
}

test_archive_is_unpacked_when_python_has_no_fitting_torch() {
    with_python none
    with_archive cpu
    expect_status 0 dev build
    expect_libtorch "$cache/libtorch-2.10.0-archive-cpu"
    [[ $(<"$cache/libtorch-2.10.0-archive-cpu/lib/libtorch_cpu.so") == cpu ]] || fail "the library is not there"
}

test_damaged_archive_leaves_nothing() {
    write_file "mirror/cpu/libtorch-shared-with-deps-2.10.0+cpu.zip" "<html>Not found</html>"
    expect_status 1 dev build
    expect_output "name its folder in STOKER_LIBTORCH"
    [[ -z $(ls "$cache") ]] || fail "left behind: $(ls "$cache")"
}

test_conda_build_fits_card_and_driver() {
    with_conda
    local build cards
    while IFS='|' read -r -a cards; do
        build=${cards[0]}
        with_cards "${cards[@]:1}"
        expect_status 0 dev build
        expect_libtorch "$cache/libtorch-2.10.0-$build"
        expect_no_output "$ALARM"
    done <<'END'
cuda130|NVIDIA GeForce RTX 4090, 8.9, 580.65.06
cuda129|NVIDIA GeForce RTX 4090, 8.9, 535.183.01
cuda129|NVIDIA GeForce GTX 1060 6GB, 6.1, 580.65.06
cuda129|Tesla V100-SXM2-16GB, 7.0, 580.65.06
cuda130|NVIDIA GeForce RTX 5090, 12.0, 590.44
cuda129|NVIDIA GeForce RTX 4090, 8.9, 580.65.06|NVIDIA GeForce GTX 1060 6GB, 6.1, 580.65.06
cuda130|Tesla K80, 3.7, 580.65.06|NVIDIA GeForce RTX 4090, 8.9, 580.65.06
END
    expect_call "libtorch=2.10.0=cuda130* cuda-cudart-dev"
    expect_call "libcudnn<9.11"
}

test_archive_build_fits_card_and_driver() {
    local build toolkit card
    while read -r build toolkit card; do
        with_archive "$build"
        with_toolkit "$toolkit"
        with_cards "$card"
        expect_status 0 dev build
        expect_libtorch "$cache/libtorch-2.10.0-archive-$build"
    done <<'END'
cu126 12040 NVIDIA GeForce GTX 1060 6GB, 6.1, 580.65.06
cu128 12080 NVIDIA GeForce RTX 5090, 12.0, 570.86.16
cu130 13000 NVIDIA H200, 9.0, 580.65.06
END
}

test_python_torch_that_cannot_use_the_card_is_passed_over() {
    with_python cpu
    with_archive cu126
    with_toolkit 12060
    with_cards "Tesla V100-SXM2-16GB, 7.0, 550.54.15"
    expect_status 0 dev build
    expect_libtorch "$cache/libtorch-2.10.0-archive-cu126"
}

expect_loud_fallback() {
    expect_status 0 dev build
    expect_output "$ALARM"
    expect_output "$1"
    expect_libtorch "$cache/libtorch-2.10.0-cpu"
}

test_unusable_card_is_loud() {
    with_conda
    with_cards "Tesla K80, 3.7, 470.256.02"
    expect_loud_fallback "compute capability is 3.7"
    with_cards "NVIDIA GeForce RTX 3080, 8.6, 515.65.01"
    expect_loud_fallback "version 515, is too old"
    stand_in nvidia-smi 'echo "Failed to initialize NVML: Driver/library version mismatch"; exit 18'
    expect_loud_fallback "Driver/library version mismatch"
}

test_card_without_a_driver_is_loud() {
    [[ ! -e /usr/lib/wsl/lib/nvidia-smi ]] || return 0
    with_conda
    stand_in lspci 'echo "01:00.0 VGA compatible controller: NVIDIA Corporation GP106"'
    expect_loud_fallback "driver is not installed"
}

test_failed_cuda_install_is_loud() {
    stand_in micromamba '[[ $* != *cuda* ]] && mkdir -p "$4"'
    with_cards "NVIDIA H200, 9.0, 580.65.06"
    expect_loud_fallback "could not be installed"
}

test_named_cpu_prefix_beside_a_card_is_loud() {
    write_file torch/lib/libtorch_cpu.so
    settings=(STOKER_LIBTORCH=torch)
    with_cards "NVIDIA H200, 9.0, 580.65.06"
    expect_status 0 dev build
    expect_output "Your NVIDIA H200 $ALARM"
}

test_cpu_only_is_quiet() {
    with_conda
    with_cards "NVIDIA H200, 9.0, 580.65.06"
    settings=(STOKER_CPU_ONLY=1)
    expect_status 0 dev build
    expect_no_output "$ALARM"
    expect_libtorch "$cache/libtorch-2.10.0-cpu"
}

run_tests
