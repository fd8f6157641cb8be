"""Times two one-core processes against one on SRResNet x4, and prints a model of scaling to 64 GPUs."""

import json
import math
import os
import statistics
import struct
import subprocess
import sys
import tempfile
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from measuring import BATCH, PHOTO_COUNT, make_photos, option_parser, run_for_json, verdict

LEAST_SPEED_UP = 1.7
# Each process decodes the photos for itself, and has met nearly all of them after these.
FILLING_STEPS = 6 * PHOTO_COUNT // BATCH
GPU_COUNTS = (2, 8, 64)
GPUS_IN_A_MACHINE = 8


@dataclass(frozen=True)
class Fabric:
    name: str
    bytes_per_s: float
    latency_s: float


# Assumed, not measured.
IN_A_MACHINE = Fabric("PCIe 4", 12e9, 10e-6)
BETWEEN_MACHINES = (Fabric("100 Gb/s", 10e9, 20e-6), Fabric("10 Gb/s", 1e9, 50e-6))


def step_seconds(options: Namespace, processes: int) -> list[float]:
    """Those of the timed steps, with a core for each process."""
    cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:processes]))
    settings = [word for setting in ["train.threads=1", *options.set] for word in ("--set", setting)]
    with tempfile.TemporaryDirectory() as workspace:
        stoker = [options.stoker, "--workspace", workspace, "--json"]
        run_for_json(["taskset", "-c", cores, *stoker, "train", "srresnet", "--name", "run", "--data", options.photos,
                      "--batch", str(BATCH), "--steps", str(FILLING_STEPS + options.steps),
                      "--devices", ",".join(["cpu"] * processes), *settings])
        steps, _ = run_for_json([*stoker, "history", "run", "--timing"])
    seconds: list[float] = [step["seconds"] for step in steps[FILLING_STEPS:]]
    mean = statistics.mean(seconds)
    print(f"{processes} x 1 core {BATCH / mean:6.1f} samples/s, {1000 * mean:6.1f} ms a step", flush=True)
    return seconds


def gradient_bytes(stoker: Path, recipe: str) -> int:
    """What one step's all-reduces carry: as much as one of Adam's moments of every network."""
    with tempfile.TemporaryDirectory() as workspace:
        subprocess.run([stoker, "--workspace", workspace, "train", recipe, "--name", "run", "--steps", "1", "--batch", "1",
                        "--set", "validation.max_samples=1", *(["--set", "loss.perceptual=0"] if "gan" in recipe else [])],
                       check=True, capture_output=True)
        with open(Path(workspace, "runs/run/checkpoints/0.safetensors"), "rb") as file:
            header = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
    return sum(4 * math.prod(entry["shape"]) for name, entry in header.items() if ".exp_avg." in name)


def exchange_seconds(size: int, gpus: int, fabric: Fabric) -> float:
    """A ring all-reduce over its slowest link, with a tree's latency."""
    return 2 * (gpus - 1) / gpus * size / fabric.bytes_per_s + 2 * math.log2(gpus) * fabric.latency_s


def print_model(recipe: str, size: int, seconds: float) -> None:
    cases = [(gpus, fabric) for gpus in GPU_COUNTS
             for fabric in ([IN_A_MACHINE] if gpus <= GPUS_IN_A_MACHINE else BETWEEN_MACHINES)]
    gains = [f"{gpus} on {fabric.name}: x{gpus * seconds / (seconds + exchange_seconds(size, gpus, fabric)):.1f}"
             for gpus, fabric in cases]
    print(f"model    {recipe}, {size / 1e6:.1f} MB, {1000 * seconds:.1f} ms a step: {'; '.join(gains)}")


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--gpu-step", action="append", default=[], metavar="RECIPE=MS",
                        help="one GPU's measured step, to model too; may repeat")
    options = parser.parse_args()
    make_photos(options)

    rounds = [(step_seconds(options, 1), step_seconds(options, 2)) for _ in range(options.rounds)]
    alone, together = (statistics.median(map(statistics.mean, side)) for side in zip(*rounds))
    # On shared cores, a neighbour of either one slows both processes.
    quiet = [statistics.quantiles(sum(side, []), n=10)[0] for side in zip(*rounds)]
    print(f"quiet    the fastest tenth of the steps: {1000 * quiet[0]:.1f} against {1000 * quiet[1]:.1f} ms, "
          f"{quiet[0] / quiet[1]:.2f} x")
    modelled = [("srresnet", alone)] + [(given.split("=")[0], float(given.split("=")[1]) / 1000)
                                        for given in options.gpu_step]
    for recipe, seconds in modelled:
        print_model(recipe, gradient_bytes(options.stoker, recipe), seconds)
    met = verdict(alone / together >= LEAST_SPEED_UP,
                  f"two processes are {alone / together:.2f} x one; the target is {LEAST_SPEED_UP}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
