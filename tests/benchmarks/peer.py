"""Times an upscaling recipe in Stoker and in PyTorch from Python, in turns, and judges Stoker's speed and memory."""

import argparse
import statistics
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import (BATCH, PEER_UPSCALERS, SHARED, Timing, make_photos, option_parser, ratio_of_medians, require,
                       run_for_json, shown, time_run, verdict)

LEAST_RATIO = 1.5
GPU_RATIO_TO_TUNED = 3.0
GPU_FIRST_STEP_S = 5.0
CPU_BYTES_BEYOND_CACHE = 1.5e9
SCALE = 4


def time_peer(mode: str, options: argparse.Namespace) -> Timing:
    wrapper = [Path(__file__).with_name("without_autocast.py")] if options.peer_float32 else []
    script = ([require(options.peer, "--peer")] if options.recipe == "srresnet"
              else [PEER_UPSCALERS, "--recipe", options.recipe])
    lines, peak_bytes = run_for_json([
        options.python, *wrapper, *script, options.photos, "--mode", mode,
        "--batch", str(options.batch), "--steps", str(options.steps), "--warmup", str(options.peer_warmup)])
    result = lines[-1]
    return Timing(result["device"], 1000 / result["ms_per_step"], result["first_step_s"], peak_bytes)


def cached_bytes(photos: Path) -> float:
    """The size of the PNGs once decoded, with the small inputs made from them."""
    pixels = 0
    for path in photos.glob("*.png"):
        with path.open("rb") as file:
            width, height = struct.unpack(">II", file.read(24)[16:])
        pixels += width * height
    return 3 * pixels * (1 + 1 / SCALE**2)


def measure(options: argparse.Namespace) -> tuple[list[Timing], dict[str, list[Timing]]]:
    """Stoker's rounds, and the peer's by mode."""
    stoker: list[Timing] = []
    peer: dict[str, list[Timing]] = {}
    job = [options.recipe, "--data", options.photos, "--batch", str(options.batch)]
    with tempfile.TemporaryDirectory() as folder:
        if options.recipe == "srgan":
            subprocess.run([options.python, PEER_UPSCALERS, f"{folder}/vgg19.pth", "--save-vgg19"], check=True)
            job += ["--set", f"loss.vgg_file={folder}/vgg19.pth"]
        for _ in range(options.rounds):
            stoker.append(shown("Stoker", time_run([options.stoker, "train"], job, options)))
            has_graph = options.recipe == "srresnet" and not stoker[-1].device.startswith("cpu")
            for mode in options.modes or ["tuned", "compiled-graph" if has_graph else "compiled"]:
                peer.setdefault(mode, []).append(shown(mode, time_peer(mode, options)))
                if not stoker[-1].device.startswith(peer[mode][-1].device):
                    sys.exit("The two sides ran on different devices, so their rates cannot be compared.")
    return stoker, peer


def main() -> int:
    parser = option_parser(__doc__)
    add = parser.add_argument
    add("--recipe", choices=["srresnet", "compact", "srgan"], default="srresnet", help="what both sides train")
    add("--batch", type=int, default=BATCH, help="crops in a step")
    add("--modes", nargs="+", choices=["tuned", "compiled", "compiled-graph"],
        help="PyTorch's modes, of which the fastest counts; if none is named, tuned and the best compiled one")
    add("--peer", type=Path, default=SHARED / "tools/peer_srresnet.py", help="the PyTorch script for srresnet")
    add("--peer-warmup", type=int, default=4, help="the peer's untimed steps after its first")
    add("--peer-float32", action="store_true",
        help="turn the peer's bfloat16 off: the fair match on hardware that only emulates it")
    options = parser.parse_args()
    make_photos(options)
    stoker, peer = measure(options)

    ratio, mode = min((ratio_of_medians(stoker, timings), mode) for mode, timings in peer.items())
    precision = ", in float32" if options.peer_float32 else ""
    met = [verdict(ratio >= LEAST_RATIO,
                   f"{ratio:.2f} x the rate of PyTorch ({mode}{precision}); the target is {LEAST_RATIO}")]
    if not stoker[0].device.startswith("cpu"):
        if "tuned" in peer:
            ratio = ratio_of_medians(stoker, peer["tuned"])
            met.append(verdict(ratio >= GPU_RATIO_TO_TUNED,
                               f"{ratio:.2f} x its tuned rate; the target is {GPU_RATIO_TO_TUNED}"))
        first = statistics.median(timing.first_step_s for timing in stoker)
        met.append(verdict(first <= GPU_FIRST_STEP_S, f"first step at {first:.1f} s; the limit is {GPU_FIRST_STEP_S} s"))
        return 0 if all(met) else 1

    peak = statistics.median(timing.peak_bytes for timing in stoker)
    lightest = min(statistics.median(timing.peak_bytes for timing in timings) for timings in peer.values())
    met.append(verdict(peak <= lightest, f"{peak / lightest:.2f} x the peak memory of its lightest mode; the limit is 1"))
    if options.recipe == "srresnet" and options.batch == BATCH:
        cached = cached_bytes(options.photos)
        beyond = max(timing.peak_bytes for timing in stoker) - cached
        met.append(verdict(beyond < CPU_BYTES_BEYOND_CACHE,
                           f"{beyond / 1e9:.2f} GB of memory beyond {cached / 1e9:.2f} GB of cached images; "
                           f"the limit is {CPU_BYTES_BEYOND_CACHE / 1e9} GB"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
