"""Times ResNet-18 at 224 pixels from folders of JPEGs in Stoker and in PyTorch, in turns, and compares their memory."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import (STOKER_WARM_UP_STEPS, Timing, make_photos, option_parser, ratio_of_medians, run_for_json, shown,
                       time_run, verdict)

# Ten classes of 64 pictures, each of ImageNet's usual size.
MAKE_JPEGS = """
import sys
from pathlib import Path
from PIL import Image
for photo in sorted(Path(sys.argv[1]).glob("*.png")):
    whole = Image.open(photo).convert("RGB")
    for label in range(10):
        left, top = label % 4 * 500, label // 4 * 375
        Path(sys.argv[2], str(label)).mkdir(exist_ok=True)
        whole.crop((left, top, left + 500, top + 375)).save(Path(sys.argv[2], str(label), photo.stem + ".jpg"), quality=90)
"""


def time_peer(folder: str, options: argparse.Namespace) -> Timing:
    lines, peak_bytes = run_for_json([options.python, Path(__file__).with_name("peer_resnet.py"), folder,
                                      "--batch", str(options.batch), "--steps", str(options.steps),
                                      "--warmup", str(STOKER_WARM_UP_STEPS)])
    return Timing(lines[-1]["device"], lines[-1]["batches_per_s"], lines[-1]["first_step_s"], peak_bytes)


def main() -> int:
    parser = option_parser(__doc__)
    parser.add_argument("--batch", type=int, default=64, help="pictures in a step")
    options = parser.parse_args()
    make_photos(options)

    stoker: list[Timing] = []
    peer: list[Timing] = []
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([options.python, "-c", MAKE_JPEGS, options.photos, folder], check=True)
        for _ in range(options.rounds):
            job = ["classify", "--data", folder, "--batch", str(options.batch)]
            stoker.append(shown("Stoker", time_run([options.stoker, "train"], job, options)))
            peer.append(shown("PyTorch", time_peer(folder, options)))
            if not stoker[-1].device.startswith(peer[-1].device):
                sys.exit("The two sides ran on different devices, so their rates cannot be compared.")

    ratio = ratio_of_medians(stoker, peer)
    memory = statistics.median(one.peak_bytes for one in stoker) / statistics.median(one.peak_bytes for one in peer)
    fast = verdict(ratio >= 1, f"{ratio:.2f} x the rate of PyTorch (tuned); the target is 1")
    light = verdict(memory <= 1, f"{memory:.2f} x its peak memory; the limit is 1")
    return 0 if fast and light else 1


if __name__ == "__main__":
    sys.exit(main())
