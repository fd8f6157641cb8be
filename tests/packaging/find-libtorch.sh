#!/usr/bin/env bash
# cmake/FindLibTorch.cmake, run by the real CMake on the layouts that LibTorch comes in.
source "$(dirname "$0")/harness.sh"

set_up() {
    write_file project/CMakeLists.txt 'cmake_minimum_required(VERSION 3.25)' 'project(Probe NONE)' \
        'find_package(LibTorch 2.10...<2.12 REQUIRED)' \
        'foreach(target LibTorch::LibTorch LibTorch::Cuda)' 'if(TARGET ${target})' \
        'get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)' \
        'get_target_property(headers ${target} INTERFACE_INCLUDE_DIRECTORIES)' \
        'message("${target} ${libraries} ${headers}")' 'endif()' 'endforeach()'
}

# make_libtorch FOLDER MINOR [FILE...]
make_libtorch() {
    write_file "$1/include/torch/headeronly/version.h" "#define TORCH_VERSION_MAJOR 2" \
        "#define TORCH_VERSION_MINOR $2" "#define TORCH_VERSION_PATCH 0"
    local file
    for file in lib/libtorch_cpu.so "${@:3}"; do write_file "$1/$file"; done
}

configure() { cmake -S project -B build -G Ninja "-DCMAKE_MODULE_PATH=$repository/cmake" "$@"; }

test_conda_prefix_lends_its_runtime_but_not_other_headers() {
    make_libtorch prefix 10 lib/libstdc++.so.6 include/iconv.h
    expect_status 0 configure "-DLibTorch_ROOT=$sandbox/prefix"
    expect_output "$sandbox/prefix/lib/libstdc++.so.6"
    expect_no_output "$sandbox/prefix/include"
    expect_no_output LibTorch::Cuda
    [[ $(ls build/libtorch-*) == torch ]] || fail "exposed: $(ls build/libtorch-*)"
}

test_python_package_in_a_conda_prefix_leads_to_the_prefix() {
    make_libtorch prefix 10 lib/libstdc++.so.6
    mkdir -p prefix/lib/python3/site-packages/torch/lib
    ln -sr prefix/lib/libtorch_cpu.so prefix/lib/python3/site-packages/torch/lib
    expect_status 0 configure "-DLibTorch_ROOT=$sandbox/prefix/lib/python3/site-packages/torch"
    expect_output "$sandbox/prefix/lib/libstdc++.so.6"
}

test_prefix_path_is_searched() {
    make_libtorch libtorch 11
    expect_status 0 configure "-DCMAKE_PREFIX_PATH=$sandbox/elsewhere;$sandbox/libtorch"
    expect_output '"2.11.0"'
    expect_no_output libstdc++
}

test_python_package_takes_cuda_from_its_neighbours() {
    make_libtorch site/torch 11 lib/libtorch_cuda.so ../nvidia/cuda_runtime/lib/libcudart.so.12 \
        ../nvidia/cuda_runtime/include/{cuda_runtime_api.h,crt/host_config.h,nv/target} \
        ../nvidia/cublas/include/cublas_v2.h ../nvidia/cusparse/include/cusparse.h \
        ../nvidia/cusolver/include/cusolverDn.h
    expect_status 0 configure "-DLibTorch_ROOT=$sandbox/site/torch"
    expect_output "nvidia/cuda_runtime/lib/libcudart.so.12"
    expect_output "nvidia/cusolver/include"
}

test_unsupported_versions_are_refused() {
    local minor
    for minor in 9 12; do
        make_libtorch "torch$minor" $minor
        expect_status 1 configure "-DLibTorch_ROOT=$sandbox/torch$minor"
        expect_output "\"2.$minor.0\""
    done
}

test_missing_libtorch_says_what_to_do() {
    expect_status 1 configure "-DLibTorch_ROOT=$sandbox"
    expect_output "packaging/dev"
}

run_tests
