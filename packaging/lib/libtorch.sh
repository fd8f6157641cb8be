# Chooses a LibTorch. Each from_* function takes cpu or cuda, and prints a folder or fails.

from_conda() {
    local build=cpu
    [[ $1 == cpu ]] || build=$(cuda_build_for conda) || return
    conda_libtorch "$build"
}

from_python() {
    have python3 || return
    # Running a kernel is the one sure test that this build fits the card and the driver.
    python3 - "$1" 2>/dev/null <<'END'
import os, sys, torch
assert torch.__version__.startswith(("2.10.", "2.11.")) and not torch.version.hip
assert torch.ones(1, device=sys.argv[1]).add(1).item() == 2
print(os.path.dirname(torch.__file__))
END
}

unpack_archive() {
    local folder=$1 url=$2 download=$1.download status=0
    say "Downloading $url into $folder"
    rm -rf "$download"
    mkdir -p "$download" &&
        curl --fail --location --retry 2 --progress-bar --output "$download/libtorch.zip" "$url" &&
        unzip -q "$download/libtorch.zip" -d "$download" &&
        mv "$download/libtorch" "$folder" || status=1
    rm -rf "$download"
    return $status
}

from_archive() {
    local build=cpu
    if [[ $1 == cuda ]]; then
        build=$(cuda_build_for archive) && have_cuda_toolkit "${build:2:2}" || return
    fi
    local folder=$cache/libtorch-$TORCH_VERSION-archive-$build
    local site=${STOKER_LIBTORCH_MIRROR:-https://download.pytorch.org/libtorch}
    install_once "$folder" unpack_archive "$folder" \
        "$site/$build/libtorch-shared-with-deps-$TORCH_VERSION%2B$build.zip" && echo "$folder"
}

from_any() { from_conda "$1" || from_python "$1" || from_archive "$1"; }

# Sets libtorch to a folder. If a GPU will stay unused, sets gpu_problem to the reason.
choose_libtorch() {
    detect_gpu
    if [[ -n ${STOKER_LIBTORCH-} ]]; then
        libtorch=$(realpath -m "$STOKER_LIBTORCH")
        [[ -e $libtorch/lib/libtorch_cpu.so ]] ||
            die "STOKER_LIBTORCH is $STOKER_LIBTORCH, which has no lib/libtorch_cpu.so. Name the folder above lib."
        if [[ -n $gpu_name && ! -e $libtorch/lib/libtorch_cuda.so ]]; then
            gpu_problem="STOKER_LIBTORCH names a build without CUDA. Unset it, or name a CUDA build."
        fi
        return 0
    fi

    if [[ -n $gpu_name && -z $gpu_problem ]]; then
        local build
        if ! build=$(cuda_build_for archive); then
            gpu_problem=$(explain_no_cuda_build)
        elif libtorch=$(from_any cuda); then
            return 0
        elif conda_program >/dev/null || have_cuda_toolkit "${build:2:2}"; then
            gpu_problem="The CUDA build of LibTorch could not be installed; the reason is above."
        else
            gpu_problem="Install micromamba, mamba or conda, or else the CUDA ${build:2:2} toolkit, and run this again."
        fi
    fi
    libtorch=$(from_any cpu) ||
        die "LibTorch could not be installed. Fetch version 2.10 or 2.11 and name its folder in STOKER_LIBTORCH."
}

warn_of_unused_gpu() {
    [[ -z $gpu_problem ]] ||
        shout "Your $gpu_name WILL NOT BE USED: Stoker will train on the CPU, many times slower." "$gpu_problem" \
            "To choose the CPU and silence this, set STOKER_CPU_ONLY=1."
}
