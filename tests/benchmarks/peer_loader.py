"""The PyTorch side of loader.py: `cut PHOTOS FOLDER` makes tiles, and `time PEER FOLDER` times the peer's DataLoader."""

import json
import os
import runpy
import sys
import time
from pathlib import Path

import torch
from PIL import Image

TILE = 480
BATCH = 16
SECONDS = 5


def cut(photos: Path, folder: Path) -> None:
    for path in sorted(photos.iterdir()):
        with Image.open(path) as photo:
            for top in range(0, photo.height - TILE + 1, TILE):
                for left in range(0, photo.width - TILE + 1, TILE):
                    photo.crop((left, top, left + TILE, top + TILE)).save(folder / f"{path.stem}-{top}-{left}.png")


def samples_per_second(peer: Path, folder: Path) -> float:
    workers = len(os.sched_getaffinity(0))
    dataset = runpy.run_path(str(peer))["FromDisk"](sorted(folder.iterdir()))
    batches = iter(torch.utils.data.DataLoader(dataset, BATCH, num_workers=workers, multiprocessing_context="fork"))

    def draw_from_each_worker() -> int:
        return sum(len(next(batches)[0]) for _ in range(workers))

    draw_from_each_worker()
    start, samples = time.perf_counter(), 0
    while time.perf_counter() - start < SECONDS:
        samples += draw_from_each_worker()
    return samples / (time.perf_counter() - start)


if __name__ == "__main__":
    if sys.argv[1] == "cut":
        cut(Path(sys.argv[2]), Path(sys.argv[3]))
    else:
        print(json.dumps({"samples_per_s": samples_per_second(Path(sys.argv[2]), Path(sys.argv[3]))}))
