"""Runs a PyTorch script with torch.autocast turned off: without_autocast.py SCRIPT [ARGUMENT...]"""

import contextlib
import runpy
import sys
from unittest import mock

if __name__ == "__main__":
    sys.argv.pop(0)
    with mock.patch("torch.autocast", lambda *arguments, **keywords: contextlib.nullcontext()):
        runpy.run_path(sys.argv[0], run_name="__main__")
