"""Reports the loader's own samples/s beside PyTorch's DataLoader, on whole photos and on ready-cut tiles."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import BENCH_TRAINING, SHARED, make_photos, option_parser, require, run_for_json


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--peer", type=Path, default=SHARED / "tools/peer_srresnet.py", help="the PyTorch script")
    options = parser.parse_args()
    make_photos(options)
    peer = [options.python, Path(__file__).with_name("peer_loader.py")]
    with tempfile.TemporaryDirectory() as tiles:
        subprocess.run([*peer, "cut", options.photos, tiles], check=True)
        sides = {
            "DataLoader, photos": [*peer, "time", require(options.peer, "--peer"), options.photos],
            "DataLoader, 480-pixel tiles": [*peer, "time", options.peer, tiles],
            "Stoker, photos, cache off": [BENCH_TRAINING, "loader", options.photos, "off"],
            "Stoker, 480-pixel tiles, cache off": [BENCH_TRAINING, "loader", tiles, "off"],
            "Stoker, photos, cached on disk": [BENCH_TRAINING, "loader", options.photos, "disk"],
            "Stoker, photos, cached in memory": [BENCH_TRAINING, "loader", options.photos, "memory"],
        }
        rounds = [{name: run_for_json(command)[0][-1]["samples_per_s"] for name, command in sides.items()}
                  for _ in range(options.rounds)]
    rates = {name: statistics.median(measured[name] for measured in rounds) for name in sides}
    photos, cut = rates["DataLoader, photos"], rates["DataLoader, 480-pixel tiles"]
    for name, rate in rates.items():
        print(f"{name:36}{rate:9.0f} samples/s {rate / photos:8.1f} x the first {rate / cut:7.1f} x the second")
    return 0


if __name__ == "__main__":
    sys.exit(main())
