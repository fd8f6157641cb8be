"""Times the first step on a folder of a million files, and how time and memory grow from a tenth of that."""

import argparse
import os
import struct
import sys
import tempfile
import zlib
from pathlib import Path

from measuring import ROOT, train, verdict

SIDE = 96
FIRST_STEP_S = 30
MOST_GROWTH = 12
ROUNDS = 9


def png(number: int) -> bytes:
    """A small file, since only their number matters here."""
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    row = b"\0" + bytes((number * 7 + column) % 256 for column in range(3 * SIDE))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(row * SIDE)) + chunk(b"IEND", b""))


def forget_files() -> bool:
    """Has the system drop what it remembers of every folder, which only root may."""
    try:
        Path("/proc/sys/vm/drop_caches").write_text("3")
    except OSError:
        return False
    return True


def first_step(options: argparse.Namespace, folder: Path) -> tuple[float, int]:
    """Its time, and the run's peak memory."""
    if options.cold and not forget_files():
        sys.exit("--cold needs root.")
    events, peak_bytes = train([options.stoker, "train"], ["quick-upscale", "--data", folder, "--steps", "20"], [])
    return events[-1]["first_step_s"], peak_bytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stoker", type=Path, default=ROOT / "build/stoker", help="the program")
    parser.add_argument("--files", type=int, default=1_000_000, help="each takes an inode and 4 kB, for a while")
    parser.add_argument("--cold", action="store_true", help="drop the system's file caches before each run; needs root")
    options = parser.parse_args()

    pictures = [png(number) for number in range(256)]
    counts = [options.files // 1000, options.files // 10, options.files]
    with tempfile.TemporaryDirectory(dir="/var/tmp") as parent:
        folders = [Path(parent, str(count)) for count in counts]
        for folder, count in zip(folders, counts):
            folder.mkdir()
            for number in range(count):
                (folder / f"{number:08}.png").write_bytes(pictures[number % len(pictures)])
        os.sync()
        # The sizes alternate, since a tenth of the files add little more time than a machine drifts by in a minute.
        rounds = [[first_step(options, folder) for folder in folders] for _ in range(ROUNDS)]
    seconds, memory = zip(*(sorted(starts)[ROUNDS // 2] for starts in zip(*rounds)))
    for count, first_step_s, peak_bytes in zip(counts, seconds, memory):
        print(f"{count:9} files: first step at {first_step_s:5.1f} s, peak {peak_bytes / 1e6:5.0f} MB")

    prompt = verdict(seconds[-1] <= FIRST_STEP_S, f"first step at {seconds[-1]:.1f} s; the limit is {FIRST_STEP_S} s")
    # Beyond what the smallest folder takes. Sorting names adds a little, and so does noise.
    growth = [(figures[2] - figures[0]) / (figures[1] - figures[0]) for figures in (seconds, memory)]
    linear = verdict(max(growth) <= MOST_GROWTH,
                     f"ten times the files add {growth[0]:.1f} x the time and {growth[1]:.1f} x the memory, at "
                     f"{(memory[2] - memory[1]) / (counts[2] - counts[1]):.0f} bytes a file")
    return 0 if prompt and linear else 1


if __name__ == "__main__":
    sys.exit(main())
