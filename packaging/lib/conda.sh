# Prefixes of conda-forge packages, kept in the cache.

TORCH_VERSION=2.10.0

# The headers that LibTorch's CUDA headers include. With them, no CUDA toolkit is needed.
CUDA_HEADER_PACKAGES=(cuda-cudart-dev cuda-crt-dev_linux-64 cuda-cccl libcublas-dev libcusparse-dev libcusolver-dev)

# Often these are shell functions, which a script does not see; then their variables name the program.
conda_program() {
    local program
    for program in micromamba "${MAMBA_EXE-}" mamba conda "${CONDA_EXE-}"; do
        command -v "$program" && return
    done
    return 1
}

# create_prefix PREFIX PACKAGE BUILD [PACKAGE...]
create_prefix() {
    local prefix=$1 package=$2 build=$3 program cuda=''
    shift 3
    program=$(conda_program) || return
    if [[ $build == cpu ]]; then
        set -- "$package=$TORCH_VERSION=cpu_mkl*" "$@"
    else
        cuda=${build:4:2}.${build:6}
        set -- "$package=$TORCH_VERSION=$build*" "$@"
        # cuDNN 9.11 dropped the cards that CUDA 12 is chosen for.
        [[ $cuda != 12.* ]] || set -- "$@" 'libcudnn<9.11'
    fi
    say "Installing from conda-forge into $prefix: $*"
    CONDA_OVERRIDE_CUDA=$cuda "$program" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

# Prints the prefix of LibTorch in the build $1 (cpu, cuda129 or cuda130), installing it if need be.
conda_libtorch() {
    local prefix=$cache/libtorch-$TORCH_VERSION-$1 headers=()
    [[ $1 == cpu ]] || headers=("${CUDA_HEADER_PACKAGES[@]}")
    install_once "$prefix" create_prefix "$prefix" libtorch "$1" "${headers[@]}" && echo "$prefix"
}

# Prints a Python with PyTorch for the benchmarks. It has a prefix of its own, so that LibTorch's stays bare.
peer_python() {
    local build prefix
    detect_gpu
    build=$(cuda_build_for conda) || build=cpu
    prefix=$cache/peers-$TORCH_VERSION-$build
    install_once "$prefix" create_prefix "$prefix" pytorch "$build" numpy pillow torchvision ||
        die "PyTorch could not be installed. Name a Python that has torch, torchvision, numpy and pillow with --python."
    echo "$prefix/bin/python"
}

# Prints a Python with the other programs that must be able to read Stoker's exports.
interop_python() {
    local prefix=$cache/interop-$TORCH_VERSION
    install_once "$prefix" create_prefix "$prefix" pytorch cpu onnx onnxruntime pillow safetensors torchvision ||
        die "The packages for this check could not be installed."
    echo "$prefix/bin/python"
}

tensorboard_python() {
    local prefix=$cache/tensorboard
    # TensorBoard 2.20 needs pkg_resources, which later setuptools lack.
    install_once "$prefix" "$(conda_program)" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        tensorboard 'setuptools<81' || die "TensorBoard could not be installed."
    echo "$prefix/bin/python"
}
