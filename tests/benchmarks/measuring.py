"""What the benchmarks share: their options, the photos, and one timed run of Stoker."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
BENCH_TRAINING = ROOT / "build/tests/bench_training"
PEER_UPSCALERS = Path(__file__).with_name("peer_upscalers.py")
PHOTO_COUNT = 64
BATCH = 16
STOKER_WARM_UP_STEPS = 5

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    device: str
    batches_per_s: float
    first_step_s: float
    peak_bytes: int

    def __str__(self) -> str:
        return (f"{self.batches_per_s:8.3f} batches/s, {1000 / self.batches_per_s:8.2f} ms a step, "
                f"first step at {self.first_step_s:.1f} s, peak {self.peak_bytes / 1e9:.2f} GB, on {self.device}")


def parser_for_two_sides(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--rounds", type=int, default=3, help="how often the two sides alternate")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting for Stoker; may repeat")
    add("--stoker", type=Path, default=ROOT / "build/stoker", help="the program")
    add("--python", type=Path, default=Path(sys.executable),
        help="a Python with torch, torchvision, numpy and pillow; without it, packaging/dev installs one")
    return parser


def option_parser(description: str) -> argparse.ArgumentParser:
    """For benchmarks that time steps on the photos."""
    parser = parser_for_two_sides(description)
    add = parser.add_argument
    add("--steps", type=int, default=30, help="timed steps in a round; a GPU needs about 2000")
    add("--photos", type=Path, required=True, help="the training images, made if the folder is missing")
    add("--photo-maker", type=Path, default=SHARED / "tools/make_photos.py", help="the script that makes them")
    add("--photo-source", type=Path, default=SHARED / "data/sr/Set14/HR", help="the pictures it makes them from")
    return parser


def require(path: Path, option: str) -> Path:
    if not path.exists():
        sys.exit(f"{path} is missing; name it with {option}.")
    return path


def make_photos(options: argparse.Namespace) -> None:
    if options.photos.exists():
        return
    print(f"Making {PHOTO_COUNT} photos in {options.photos}", flush=True)
    partial = options.photos.with_name(options.photos.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    subprocess.run([options.python, require(options.photo_maker, "--photo-maker"), partial, str(PHOTO_COUNT),
                    require(options.photo_source, "--photo-source")], check=True)
    partial.rename(options.photos)


def run_for_json(command: Command) -> tuple[list[dict[str, Any]], int]:
    """The JSON lines that a command prints, and its peak resident memory in bytes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        lines = process.stdout.readlines()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"Exit status {process.returncode} from: {' '.join(map(str, command))}")
    return [json.loads(line) for line in lines if line.startswith("{")], usage.ru_maxrss * 1024


def train(start: Command, arguments: Command, settings: Sequence[str]) -> tuple[list[dict[str, Any]], int]:
    """Like run_for_json(), in a new workspace. `start` is the command line up to the recipe's name."""
    with tempfile.TemporaryDirectory() as workspace:
        options = [word for setting in settings for word in ("--set", setting)]
        return run_for_json([*start, *arguments, *options, "--workspace", workspace, "--json"])


def time_stoker(start: Command, options: argparse.Namespace) -> Timing:
    """Trains the reference job."""
    return time_run(start, ["srresnet", "--data", options.photos, "--batch", str(BATCH)], options)


def time_run(start: Command, job: Command, options: argparse.Namespace) -> Timing:
    events, peak_bytes = train(start, [*job, "--steps", str(STOKER_WARM_UP_STEPS + options.steps)], options.set)
    last = {event["event"]: event for event in events}
    end = last["end"]
    if end["state"] != "completed":
        sys.exit(f"The run ended as {end['state']}.")
    return Timing(last["start"]["device"], end["batches_per_s"], end["first_step_s"], peak_bytes)


def shown(label: str, timing: Timing) -> Timing:
    print(f"{label:9}{timing}", flush=True)
    return timing


def ratio_of_medians(timings: Sequence[Timing], baseline: Sequence[Timing]) -> float:
    return (statistics.median(timing.batches_per_s for timing in timings)
            / statistics.median(timing.batches_per_s for timing in baseline))


def verdict(met: bool, text: str) -> bool:
    print(f"{'met' if met else 'MISSED':9}{text}")
    return met
