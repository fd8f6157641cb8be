"""Times quick-upscale on T91 from the start of the process to 30 dB on Set5, in Stoker and in PyTorch, in turns."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import PEER_UPSCALERS, SHARED, Command, parser_for_two_sides, require, verdict

PSNR = 30
MOST_STEPS = 5000
LEAST_RATIO = 1.5


def seconds_to_score(label: str, command: Command) -> float:
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        for event in map(json.loads, process.stdout):
            if event["event"] == "validation" and event["scores"]["psnr"] >= PSNR:
                seconds = time.monotonic() - started
                process.kill()
                print(f"{label:9}{event['scores']['psnr']:.2f} dB at step {event['step']}, after {seconds:.1f} s")
                return seconds
    sys.exit(f"{label} did not reach {PSNR} dB.")


def main() -> int:
    parser = parser_for_two_sides(__doc__)
    parser.add_argument("--sets", type=Path, default=SHARED / "data/sr", help="the folder with T91 and Set5/HR")
    options = parser.parse_args()
    training, scored = (require(options.sets / name, "--sets") for name in ("T91", "Set5/HR"))

    stoker: list[float] = []
    peer: list[float] = []
    for seed in range(options.rounds):
        common = ["--steps", str(MOST_STEPS), "--seed", str(seed)]
        with tempfile.TemporaryDirectory() as workspace:
            stoker.append(seconds_to_score("Stoker", [
                options.stoker, "train", "quick-upscale", "--data", training, "--val", scored, *common,
                *(word for setting in options.set for word in ("--set", setting)), "--workspace", workspace, "--json"]))
        peer.append(seconds_to_score("PyTorch", [options.python, PEER_UPSCALERS, training, "--recipe", "quick-upscale",
                                                 "--until", scored, str(PSNR), *common]))
    ratio = statistics.median(peer) / statistics.median(stoker)
    text = f"{ratio:.2f} x as soon as PyTorch (tuned); the target is {LEAST_RATIO}"
    return 0 if verdict(ratio >= LEAST_RATIO, text) else 1


if __name__ == "__main__":
    sys.exit(main())
