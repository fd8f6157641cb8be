"""Gives the rate and memory of handwriting and fluids at full size, and their growth with the particles."""

import argparse
import sys
from pathlib import Path

from measuring import SHARED, Timing, option_parser, ratio_of_medians, require, shown, time_run, verdict

USUAL_PARTICLES = 6_000
PARTICLES = (2_000, 20_000)
GROWTH_BATCH = 4
MOST_GROWTH = 1.25
GPU_STEPS_PER_S = 10


def measure(label: str, job: list[str | Path], options: argparse.Namespace) -> Timing:
    return shown(label, time_run([options.stoker, "train"], [*job, "--set", "validation.max_samples=1"], options))


def measure_fluids(particles: int, more: list[str], options: argparse.Namespace) -> Timing:
    # The solver has made these few scenes before the timing begins.
    settings = [f"data.sample_particles={particles}", "data.sample_scenes=2", "validation.frames=1"]
    return measure(str(particles), ["fluids", *more, *(word for each in settings for word in ("--set", each))], options)


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--lines", type=Path, default=SHARED / "data/handwriting/iam_ondb", help="handwritten lines")
    options = parser.parse_args()

    writing = measure("lines", ["handwriting", "--data", require(options.lines, "--lines")], options)
    usual = measure_fluids(USUAL_PARTICLES, [], options)
    few, many = zip(*([measure_fluids(count, ["--batch", str(GROWTH_BATCH)], options) for count in PARTICLES]
                      for _ in range(options.rounds)))
    growth = PARTICLES[-1] / PARTICLES[0]
    ratios = {"time": ratio_of_medians(few, many),
              "memory": max(run.peak_bytes for run in many) / max(run.peak_bytes for run in few)}
    met = [verdict(ratio <= MOST_GROWTH * growth, f"{growth:g} times the particles take {ratio:.1f} times the {what}")
           for what, ratio in ratios.items()]
    if writing.device.startswith("cuda"):
        met += [verdict(timing.batches_per_s >= GPU_STEPS_PER_S, f"{name} makes {GPU_STEPS_PER_S} steps/s on a GPU")
                for name, timing in (("handwriting", writing), ("fluids at 6,000 particles", usual))]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
