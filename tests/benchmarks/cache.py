"""Compares cached training with training on synthetic batches, and checks that the cache keeps its memory budget."""

import statistics
import subprocess
import sys
import tempfile

from measuring import BENCH_TRAINING, make_photos, option_parser, train, verdict

BUDGET_GB = 0.056  # A tenth of the photos, decoded.


def main() -> int:
    options = option_parser(__doc__).parse_args()
    make_photos(options)
    fast = subprocess.run([BENCH_TRAINING, "cache", options.photos], check=False).returncode == 0

    def peak_bytes(*settings: str) -> int:
        arguments = ["quick-upscale", "--data", options.photos, "--steps", str(options.steps)]
        return train([options.stoker, "train"], arguments, [*settings, *options.set])[1]

    extra: list[int] = []
    for _ in range(options.rounds):
        with tempfile.TemporaryDirectory(dir=options.photos.parent) as folder:
            extra.append(peak_bytes(f"data.cache_memory_gb={BUDGET_GB}", f"data.cache_folder={folder}")
                         - peak_bytes("data.cache=off"))
    beyond = statistics.median(extra)
    light = verdict(beyond <= BUDGET_GB * 1e9, f"the peak is {beyond / 1e6:.0f} MB above that with the cache off; "
                                               f"the budget is {BUDGET_GB * 1e3:.0f} MB")
    return 0 if fast and light else 1


if __name__ == "__main__":
    sys.exit(main())
