"""Gives the rate, the memory and the share of waiting for data of DeepFill and EfficientPose, and the loader's own rate."""

import sys
from pathlib import Path

from measuring import (BENCH_TRAINING, SHARED, STOKER_WARM_UP_STEPS, make_photos, option_parser, require, run_for_json,
                       train, verdict)

MOST_WAITING = 0.05
GPU_BATCHES_PER_S = {"deepfill-v2": 20, "efficientpose": 200 / 16}


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--poses", type=Path, default=SHARED / "data/pose/lmo", help="a data set for efficientpose")
    parser.add_argument("recipes", nargs="*", default=["deepfill-v1", "deepfill-v2", "efficientpose"])
    options = parser.parse_args()
    make_photos(options)

    met = []
    for recipe in options.recipes:
        data = require(options.poses, "--poses") if recipe == "efficientpose" else options.photos
        job = [recipe, "--data", data, "--steps", str(STOKER_WARM_UP_STEPS + options.steps)]
        events, peak_bytes = train([options.stoker, "train"], job, options.set)
        device = next(event["device"] for event in events if event["event"] == "start")
        verdicts = [event["verdict"] for event in events if event["event"] == "progress" and event["verdict"]]
        if not verdicts:
            sys.exit(f"{recipe} ended before its time was split. Raise --steps.")
        waiting = sum(verdicts[-1]["shares"][part] for part in ("disk", "decode", "augment"))
        end = events[-1]
        loader = run_for_json([BENCH_TRAINING, "loader", data, "memory", recipe])[0][-1]["samples_per_s"]
        met.append(verdict(waiting < MOST_WAITING,
                           f"{recipe} on {device}: {end['batches_per_s']:.3g} batches/s, "
                           f"{end['samples_per_s']:.3g} samples/s, peak {peak_bytes / 1e9:.1f} GB, "
                           f"{waiting:.2%} waiting for data; the loader alone makes {loader} samples/s"))
        if device.startswith("cuda") and recipe in GPU_BATCHES_PER_S:
            target = GPU_BATCHES_PER_S[recipe]
            met.append(verdict(end["batches_per_s"] >= target, f"the target on a GPU is {target} batches/s"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
