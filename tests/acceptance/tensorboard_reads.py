"""Checks that the real TensorBoard serves a run's history: tensorboard_reads.py STOKER RUN EVENTS_FOLDER."""

import json
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

import numpy
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

Points = list[tuple[int, float]]


def history(stoker: str, run: str) -> dict[str, Points]:
    def rows(*options: str) -> list[dict[str, Any]]:
        printed = subprocess.run([stoker, "history", run, "--json", *options], check=True, capture_output=True).stdout
        return [json.loads(line) for line in printed.splitlines()]

    return {"train/loss": [(row["step"], row["loss"]) for row in rows()],
            "train/learning_rate": [(row["step"], float(numpy.float32(row["learning_rate"]))) for row in rows()],
            "validation/psnr": [(row["step"], float(numpy.float32(row["scores"]["psnr"]))) for row in rows("--scores")]}


def served(folder: str, wanted: dict[str, Points]) -> dict[str, Points]:
    """What its web server gives, once that is as wanted or a minute has passed."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "tensorboard.main", "--logdir", folder, "--host", "127.0.0.1", "--port", str(port),
               "--samples_per_plugin", "scalars=1000000"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    found: dict[str, Points] = {}
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        deadline = time.monotonic() + 60
        while found != wanted and time.monotonic() < deadline:
            time.sleep(1)
            try:
                for tag in wanted:
                    query = urllib.parse.urlencode({"run": ".", "tag": tag})
                    with opener.open(f"http://127.0.0.1:{port}/data/plugin/scalars/scalars?{query}") as reply:
                        found[tag] = [(step, value) for _, step, value in json.load(reply)]
            except urllib.error.URLError:
                continue
        server.terminate()
    return found


def main() -> int:
    stoker, run, folder = sys.argv[1:]
    wanted = history(stoker, run)
    accumulator = EventAccumulator(folder, size_guidance={"scalars": 0}).Reload()
    read = {tag: [(event.step, event.value) for event in accumulator.Scalars(tag)] for tag in wanted}
    results = {"Python reader": read == wanted, "server": served(folder, wanted) == wanted}
    for name, agrees in results.items():
        print(f"  {'ok' if agrees else 'FAILED':8}TensorBoard's {name} has all {len(wanted['train/loss'])} steps and "
              f"{len(wanted['validation/psnr'])} scores of {run}, and no others")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
