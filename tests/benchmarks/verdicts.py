"""Plants each bottleneck in a real run and reads the verdict. Then checks the time left on a steady run."""

import subprocess
import sys

from measuring import BENCH_TRAINING, make_photos, option_parser


def main() -> int:
    options = option_parser(__doc__).parse_args()
    make_photos(options)
    statuses = [subprocess.run([BENCH_TRAINING, part, options.photos], check=False).returncode
                for part in ("verdicts", "time-left")]
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
