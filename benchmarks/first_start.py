"""Time `make lab` in a fresh clone with empty caches, until JupyterLab is up, beside plain pip."""

import os
import signal
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
WITH_PIP = ["INSTALL=.venv/bin/python -m pip install --quiet -c constraints.txt", "COMPILE=true"]


def seconds_to_start(folder: Path, *variables: str) -> float:
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    caches = {"XDG_CACHE_HOME": str(folder / ".cache"), "BROWSER": "true"}
    start = time.perf_counter()
    with subprocess.Popen(
        ["make", "lab", *variables],
        cwd=folder,
        env=os.environ | caches,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as make:
        is_up = any("is running at" in line for line in make.stderr or [])
        seconds = time.perf_counter() - start
        assert is_up, "JupyterLab did not start"
        os.killpg(make.pid, signal.SIGKILL)
    return seconds


def main(folder: Path) -> None:
    ours, pips = seconds_to_start(folder / "uv"), seconds_to_start(folder / "pip", *WITH_PIP)
    print(f"make lab: {ours:.0f} s, and {pips:.0f} s with pip, so {ours / pips:.2f} of its time")
