"""Plants each bottleneck in a real run and reads the verdict. Then checks the time left on a steady run."""

import json
import subprocess
import sys
import tempfile
import time

from measuring import BENCH_TRAINING, make_photos, option_parser, verdict

STEPS = 3000
MOST_ERROR = 0.1


def main() -> int:
    options = option_parser(__doc__).parse_args()
    make_photos(options)
    named = subprocess.run([BENCH_TRAINING, "verdicts", options.photos], check=False).returncode == 0

    with tempfile.TemporaryDirectory() as workspace:
        command = [options.stoker, "train", "quick-upscale", "--data", options.photos, "--steps", str(STEPS),
                   "--save-every", "50", "--workspace", workspace, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout is not None
            events = [(time.monotonic(), json.loads(line)) for line in process.stdout]
    end = events[-1][0]
    # In the last tenth, a second's error would outweigh the rest.
    errors = [abs(event["eta_s"] / (end - then) - 1) for then, event in events
              if event["event"] == "progress" and STEPS / 10 <= event["step"] <= STEPS * 9 / 10]
    exact = verdict(max(errors) <= MOST_ERROR, f"time left was off by {max(errors):.1%} at worst, and by "
                                               f"{sum(errors) / len(errors):.1%} on average; the limit is 10%")
    return 0 if named and exact else 1


if __name__ == "__main__":
    sys.exit(main())
