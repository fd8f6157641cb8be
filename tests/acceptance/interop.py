"""What the checks against PyTorch share. Their arguments are the program and a photograph."""

import json
import subprocess
import sys
from typing import Any

import numpy
import torch
from PIL import Image

STOKER, PHOTO = sys.argv[1:]
results: list[bool] = []


def report(passed: bool, text: str) -> None:
    results.append(bool(passed))
    print(f"  {'ok' if passed else 'FAILED':8}{text}", flush=True)


def stoker(*arguments: str) -> list[dict[str, Any]]:
    done = subprocess.run([STOKER, *arguments, "--json"], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr + done.stdout)
    return [json.loads(line) for line in done.stdout.splitlines()]


def read(path: str) -> torch.Tensor:
    return torch.from_numpy(numpy.array(Image.open(path).convert("RGB"))).permute(2, 0, 1)[None] / 255
