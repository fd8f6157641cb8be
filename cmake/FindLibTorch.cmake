# Finds LibTorch in a conda prefix, in Python's torch package or in PyTorch's archive. Unlike PyTorch's own CMake
# package it needs no CUDA compiler.
#
# Reads    LibTorch_ROOT (a CMake or environment variable), else searches CMAKE_PREFIX_PATH
# Defines  LibTorch::LibTorch, LibTorch_VERSION, LibTorch_HAS_CUDA and, with CUDA, LibTorch::Cuda

include(FindPackageHandleStandardArgs)

if(NOT LibTorch_ROOT)
    find_path(_torch_root lib/libtorch_cpu.so PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH NO_CACHE)
    set(LibTorch_ROOT "${_torch_root}" CACHE PATH "The folder that holds LibTorch's include and lib" FORCE)
endif()

if(EXISTS "${LibTorch_ROOT}/lib/libtorch_cpu.so")
    # In a conda environment, Python's package only links to the libraries, and the headers are beside the real ones.
    file(REAL_PATH "${LibTorch_ROOT}/lib/libtorch_cpu.so" _torch_cpu)
    cmake_path(GET _torch_cpu PARENT_PATH LibTorch_LIBRARY_DIR)
    cmake_path(REPLACE_FILENAME LibTorch_LIBRARY_DIR include OUTPUT_VARIABLE _torch_include)
    # Older releases have only the second file. They are read too, so that the refusal names their version.
    find_file(_torch_version_file NAMES torch/headeronly/version.h torch/csrc/api/include/torch/version.h
        PATHS "${_torch_include}" NO_DEFAULT_PATH NO_CACHE)
endif()
if(_torch_version_file)
    file(STRINGS "${_torch_version_file}" _torch_version REGEX "^#define TORCH_VERSION_(MAJOR|MINOR|PATCH) ")
    string(REGEX MATCHALL "[0-9]+" _torch_version "${_torch_version}")
    list(JOIN _torch_version . LibTorch_VERSION)
endif()

find_package_handle_standard_args(LibTorch
    REQUIRED_VARS LibTorch_LIBRARY_DIR LibTorch_VERSION
    VERSION_VAR LibTorch_VERSION
    HANDLE_VERSION_RANGE
    REASON_FAILURE_MESSAGE "Run packaging/dev build, or set LibTorch_ROOT to the folder with its include and lib.")
if(NOT LibTorch_FOUND)
    return()
endif()

# A conda prefix holds other libraries' headers too, which would hide the system's. Expose only LibTorch's own.
# The folder is named after the prefix, so that a change of LibTorch changes the command line and rebuilds.
string(MD5 _torch_id "${LibTorch_ROOT} ${LibTorch_VERSION}")
string(SUBSTRING "${_torch_id}" 0 8 _torch_id)
set(_torch_headers "${CMAKE_BINARY_DIR}/libtorch-${_torch_id}")
file(MAKE_DIRECTORY "${_torch_headers}")
foreach(_torch_entry ATen c10 caffe2 fmt sleef.h torch)
    if(EXISTS "${_torch_include}/${_torch_entry}" AND NOT EXISTS "${_torch_headers}/${_torch_entry}")
        file(CREATE_LINK "${_torch_include}/${_torch_entry}" "${_torch_headers}/${_torch_entry}" SYMBOLIC)
    endif()
endforeach()

add_library(LibTorch::LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch::LibTorch INTERFACE "${_torch_headers}" "${_torch_headers}/torch/csrc/api/include")
target_link_libraries(LibTorch::LibTorch INTERFACE
    "${LibTorch_LIBRARY_DIR}/libtorch_cpu.so" "${LibTorch_LIBRARY_DIR}/libc10.so")

# at::parallel_for is inline, and silently runs on one thread in code that is compiled without OpenMP.
# At run time the program finds LibTorch's own OpenMP library first, so there is one pool of threads.
target_compile_options(LibTorch::LibTorch INTERFACE -fopenmp)
target_link_libraries(LibTorch::LibTorch INTERFACE -fopenmp)

# conda-forge's LibTorch needs the newer C++ runtime that lies beside it.
if(EXISTS "${LibTorch_LIBRARY_DIR}/libstdc++.so.6")
    target_link_libraries(LibTorch::LibTorch INTERFACE "${LibTorch_LIBRARY_DIR}/libstdc++.so.6")
endif()

set(LibTorch_HAS_CUDA OFF)
if(EXISTS "${LibTorch_LIBRARY_DIR}/libtorch_cuda.so")
    set(LibTorch_HAS_CUDA ON)
    include("${CMAKE_CURRENT_LIST_DIR}/LibTorchCuda.cmake")
endif()
