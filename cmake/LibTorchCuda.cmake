# Defines LibTorch::Cuda: LibTorch's CUDA libraries, the CUDA runtime, and the headers that theirs include.
# CUDA is taken from LibTorch's conda prefix, else from the NVIDIA packages beside Python's torch, else from a toolkit.

file(GLOB _cuda_roots "${LibTorch_LIBRARY_DIR}/../targets/*" "${LibTorch_ROOT}/../nvidia/*")
list(APPEND _cuda_roots "${LibTorch_ROOT}" ${CUDAToolkit_ROOT} $ENV{CUDA_HOME} /usr/local/cuda /usr
    "${LibTorch_ROOT}/../triton/backends/nvidia")

add_library(LibTorch::Cuda INTERFACE IMPORTED)

foreach(_cuda_header cuda_runtime_api.h crt/host_config.h nv/target cublas_v2.h cusparse.h cusolverDn.h)
    unset(_cuda_include)
    find_path(_cuda_include ${_cuda_header} PATHS ${_cuda_roots} PATH_SUFFIXES include NO_DEFAULT_PATH NO_CACHE)
    if(NOT _cuda_include)
        message(FATAL_ERROR "The LibTorch in ${LibTorch_ROOT} is a CUDA build, but CUDA's header ${_cuda_header} "
            "was not found. Install the CUDA toolkit of the same version, or name its folder in CUDA_HOME.")
    endif()
    target_include_directories(LibTorch::Cuda INTERFACE "${_cuda_include}")
endforeach()

# Packages of the runtime alone have no libcudart.so, and PyTorch's archive may put a hash in the name.
foreach(_cuda_root IN LISTS _cuda_roots)
    file(GLOB _cuda_runtimes "${_cuda_root}/lib/libcudart*.so*" "${_cuda_root}/lib64/libcudart.so*"
        "${_cuda_root}/lib/${CMAKE_LIBRARY_ARCHITECTURE}/libcudart.so*")
    if(_cuda_runtimes)
        break()
    endif()
endforeach()
if(NOT _cuda_runtimes)
    message(FATAL_ERROR "The LibTorch in ${LibTorch_ROOT} is a CUDA build, but libcudart was not found. "
        "Install the CUDA toolkit of the same version, or name its folder in CUDA_HOME.")
endif()
list(GET _cuda_runtimes 0 _cuda_runtime)
cmake_path(NORMAL_PATH _cuda_runtime)

# Loading libtorch_cuda registers its kernels, so it must stay even if no symbol of it is used.
set(CMAKE_LINK_LIBRARY_USING_always "LINKER:--push-state,--no-as-needed" "<LINK_ITEM>" "LINKER:--pop-state")
set(CMAKE_LINK_LIBRARY_USING_always_SUPPORTED TRUE)
target_link_libraries(LibTorch::Cuda INTERFACE
    "$<LINK_LIBRARY:always,${LibTorch_LIBRARY_DIR}/libtorch_cuda.so>" "${LibTorch_LIBRARY_DIR}/libc10_cuda.so"
    "${_cuda_runtime}" LibTorch::LibTorch)

# Defines LibTorch::Nccl, from beside LibTorch first: a process can load only one NCCL, and LibTorch needs its own.
find_path(_nccl_include nccl.h PATHS "${LibTorch_ROOT}" ${_cuda_roots} PATH_SUFFIXES include NO_DEFAULT_PATH NO_CACHE)
find_library(_nccl_library NAMES nccl libnccl.so.2 PATHS "${_nccl_include}/.." PATH_SUFFIXES lib lib64
    "lib/${CMAKE_LIBRARY_ARCHITECTURE}" NO_DEFAULT_PATH NO_CACHE)
if(STOKER_NCCL AND _nccl_include AND _nccl_library)
    add_library(LibTorch::Nccl INTERFACE IMPORTED)
    target_include_directories(LibTorch::Nccl INTERFACE "${_nccl_include}")
    target_link_libraries(LibTorch::Nccl INTERFACE "${_nccl_library}")
endif()
