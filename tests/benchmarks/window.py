"""Times SRResNet x4 with the window open, on a virtual screen, and without it, in turns."""

import sys

from measuring import Timing, make_photos, option_parser, ratio_of_medians, shown, time_stoker, verdict

SHARE_KEPT = 0.95
ON_SCREEN = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", "env", "QT_QPA_PLATFORM=xcb"]


def main() -> int:
    options = option_parser(__doc__).parse_args()
    make_photos(options)

    headless: list[Timing] = []
    window: list[Timing] = []
    for _ in range(options.rounds):
        headless.append(shown("headless", time_stoker([options.stoker, "train"], options)))
        window.append(shown("window", time_stoker(
            [*ON_SCREEN, options.stoker, "window", "--quit-when-done", "--train"], options)))

    share = ratio_of_medians(window, headless)
    met = verdict(share >= SHARE_KEPT, f"the window keeps {share:.1%} of the rate; the target is {SHARE_KEPT:.0%}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
