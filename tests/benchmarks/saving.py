"""Measures what one checkpoint of SRResNet x4 costs a run, and so the share of its time at the default interval."""

import statistics
import sys

from measuring import make_photos, option_parser, shown, time_stoker, verdict

DEFAULT_INTERVAL_S = 300
MOST_SHARE = 0.01
# With tiny samples a step is short, so that the save stands out. The checkpoint's size does not depend on them.
SHORT_STEPS = ["train.batch=1", "data.crop=32"]


def main() -> int:
    options = option_parser(__doc__).parse_args()
    make_photos(options)
    given = options.set

    costs: list[float] = []
    for _ in range(options.rounds):
        options.set = [*SHORT_STEPS, *given]
        plain = shown("plain", time_stoker([options.stoker, "train"], options))
        options.set = [*SHORT_STEPS, "checkpoint.every_steps=1", *given]
        saving = shown("saving", time_stoker([options.stoker, "train"], options))
        costs.append(1 / saving.batches_per_s - 1 / plain.batches_per_s)

    # A save at every step waits for the one before it, so this is an upper bound.
    cost = statistics.median(costs)
    share = cost / DEFAULT_INTERVAL_S
    met = verdict(share < MOST_SHARE, f"a save costs {1000 * cost:.0f} ms, {share:.3%} of five minutes; "
                                      f"the limit is {MOST_SHARE:.0%}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
