"""Times SRResNet x4 in Stoker and in PyTorch from Python, in turns, and judges Stoker's speed and memory."""

import argparse
import statistics
import struct
import sys
from pathlib import Path

from measuring import (BATCH, SHARED, Timing, make_photos, option_parser, ratio_of_medians, require, run_for_json,
                       shown, time_stoker, verdict)

CPU_RATIO = 0.95
GPU_RATIO = 3.0
GPU_FIRST_STEP_S = 5.0
CPU_BYTES_BEYOND_CACHE = 1.5e9
SCALE = 4


def time_peer(options: argparse.Namespace) -> Timing:
    wrapper = [Path(__file__).with_name("without_autocast.py")] if options.peer_float32 else []
    lines, peak_bytes = run_for_json([
        options.python, *wrapper, require(options.peer, "--peer"), options.photos, "--mode", "tuned",
        "--batch", str(BATCH), "--steps", str(options.steps), "--warmup", str(options.peer_warmup)])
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


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--peer", type=Path, default=SHARED / "tools/peer_srresnet.py", help="the PyTorch script")
    parser.add_argument("--peer-warmup", type=int, default=4, help="the peer's untimed steps after its first")
    parser.add_argument("--peer-float32", action="store_true",
                        help="turn the peer's bfloat16 off: the fair match on hardware that only emulates it")
    options = parser.parse_args()
    make_photos(options)

    stoker: list[Timing] = []
    peer: list[Timing] = []
    for _ in range(options.rounds):
        stoker.append(shown("Stoker", time_stoker([options.stoker, "train"], options)))
        peer.append(shown("PyTorch", time_peer(options)))
        if not stoker[-1].device.startswith(peer[-1].device):
            sys.exit("The two sides ran on different devices, so their rates cannot be compared.")

    on_cpu = peer[0].device == "cpu"
    ratio, target = ratio_of_medians(stoker, peer), CPU_RATIO if on_cpu else GPU_RATIO
    mode = "tuned, in float32" if options.peer_float32 else "tuned"
    fast = verdict(ratio >= target, f"{ratio:.2f} x the rate of PyTorch ({mode}); the target is {target}")
    if on_cpu:
        cached = cached_bytes(options.photos)
        beyond = max(timing.peak_bytes for timing in stoker) - cached
        light = verdict(beyond < CPU_BYTES_BEYOND_CACHE,
                        f"{beyond / 1e9:.2f} GB of memory beyond {cached / 1e9:.2f} GB of cached images; "
                        f"the limit is {CPU_BYTES_BEYOND_CACHE / 1e9} GB")
        return 0 if fast and light else 1
    first = statistics.median(timing.first_step_s for timing in stoker)
    prompt = verdict(first <= GPU_FIRST_STEP_S, f"first step at {first:.1f} s; the limit is {GPU_FIRST_STEP_S} s")
    return 0 if fast and prompt else 1


if __name__ == "__main__":
    sys.exit(main())
