# Which CUDA build of LibTorch fits this machine's cards and driver.

# Best first: source, build, lowest and highest compute capability (times ten), oldest driver.
CUDA_BUILDS=(
    "conda cuda130 75 999 580"
    "conda cuda129 50 129 525"
    "archive cu130 75 999 580"
    "archive cu126 50 90 525"
    "archive cu128 70 129 525"
)

# Sets gpu_name (empty without a card), gpu_oldest and gpu_newest (compute capabilities times ten) and gpu_driver,
# or gpu_problem if a card cannot be asked.
detect_gpu() {
    gpu_name='' gpu_oldest=999 gpu_newest=0 gpu_driver=0 gpu_problem=''
    [[ -z ${STOKER_CPU_ONLY-} ]] || return 0

    local PATH=$PATH:/usr/lib/wsl/lib report
    if ! have nvidia-smi; then
        if have lspci && [[ $(lspci) =~ (VGA\ compatible|3D)\ controller:\ NVIDIA ]]; then
            gpu_name="NVIDIA card" gpu_problem="NVIDIA's driver is not installed (there is no nvidia-smi)."
        fi
        return 0
    fi
    report=$(nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv,noheader 2>&1) || true

    local line capability
    while read -r line; do
        [[ $line =~ ^(.+),\ ([0-9]+)\.([0-9]),\ ([0-9]+)\. ]] || continue
        capability=${BASH_REMATCH[2]}${BASH_REMATCH[3]}
        gpu_driver=${BASH_REMATCH[4]}
        ((capability >= gpu_oldest)) || gpu_oldest=$capability
        ((capability <= gpu_newest)) || gpu_newest=$capability gpu_name=${BASH_REMATCH[1]}
    done <<<"$report"
    if [[ -z $gpu_name && $report != *"No devices were found"* ]]; then
        gpu_name="NVIDIA card" gpu_problem="nvidia-smi failed, so the driver is broken or too old: ${report%%$'\n'*}"
    fi
}

# Prints the best build of source $1 that serves every card, or else the newest card. Fails if there is none.
cuda_build_for() {
    local oldest row source build lowest highest driver
    for oldest in "$gpu_oldest" "$gpu_newest"; do
        for row in "${CUDA_BUILDS[@]}"; do
            read -r source build lowest highest driver <<<"$row"
            if [[ $source == "$1" ]] && ((lowest <= oldest && gpu_newest <= highest && driver <= gpu_driver)); then
                echo "$build"
                return
            fi
        done
    done
    return 1
}

explain_no_cuda_build() {
    if ((gpu_newest < 50)); then
        echo "Its compute capability is ${gpu_newest%?}.${gpu_newest: -1}, and LibTorch needs 5.0 or more."
    else
        echo "Its driver, version $gpu_driver, is too old for LibTorch. Install version 580 or later."
    fi
}

# Whether a CUDA toolkit of major version $1 is installed. PyTorch's archive lacks the headers.
have_cuda_toolkit() {
    grep -qsE "^#define CUDART_VERSION +$1[0-9]{3}\b" "${CUDA_HOME:-/usr/local/cuda}/include/cuda_runtime_api.h" \
        /usr/include/cuda_runtime_api.h
}
