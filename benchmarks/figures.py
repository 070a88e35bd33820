"""What the benchmarks of speed share: running a job in a process of its own, and printing."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from annotator.base import user


def report(name, value, unit="s"):
    print(f"  {name:<52}{value:>9.{2 if unit == 's' else 0}f} {unit}", flush=True)


def memory_mb(kind="VmRSS", process="self"):
    """Resident memory, or with `VmHWM` its peak, where Linux tells it."""
    status = Path(f"/proc/{process}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(x.split()[1]) / 1024 for x in lines if x.startswith(kind)), 0)


def run_measured(arguments):
    """Run a command, then print this process's processor time and peak memory."""
    from annotator.cli import cli, tune_process

    tune_process()
    cli(arguments, standalone_mode=False)
    print(time.process_time(), memory_mb("VmHWM"))


def window(root, job, suggestions=False):
    """It opens on the display if there is one, and off screen otherwise."""
    if not os.environ.get("DISPLAY") and sys.platform == "linux":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    user.Preferences().set(suggestions=suggestions)
    call = [sys.executable, "-m", "benchmarks.window_speed", root, job, str(time.time())]
    return json.loads(subprocess.run(call, check=True, stdout=subprocess.PIPE).stdout)
