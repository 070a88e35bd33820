"""Someone who double-clicks has no terminal in which to read why nothing opens."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from annotator.base import user
from tests.jobs.suggesting.corpus import eventually

# The box itself is the system's, and would wait for a click.
START = """
import ctypes, os, pathlib, runpy, sys
shown = pathlib.Path(os.environ["SHOWN"])
if os.name == "nt":
    ctypes.windll.user32.MessageBoxW = lambda _, text, *rest: shown.write_text(text, "utf-8")
sys.stdout = sys.stderr = sys.__stderr__ = None
{fault}
runpy.run_module("annotator", run_name="__main__")
"""
FAULTS = {
    "click": "sys.modules['click'] = None",
    "msgspec": "sys.modules['msgspec'] = None",
    "PySide6": "sys.modules['PySide6'] = None",
    "no-such-screen": "os.environ['QT_QPA_PLATFORM'] = 'no-such-screen'",
    "TypeError": "from annotator.base import user; user.Preferences().set(size=1)",
    "gone.opinions": "sys.argv.append('gone.opinions')",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_it_is_shown_and_logged(tmp_path, cause):
    for program in ("zenity", "osascript"):
        (tmp_path / program).write_text('#!/bin/sh\necho "$@" > "$SHOWN"\n')
        (tmp_path / program).chmod(0o755)
    shown = tmp_path / "shown"
    variables = dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path)) | {
        "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
        "WAYLAND_DISPLAY": "none",
        "SHOWN": str(shown),
    }
    python = Path(sys.executable).with_name("pythonw.exe") if os.name == "nt" else sys.executable
    command = [python, "-c", START.format(fault=FAULTS[cause]), "open"]
    ended = subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=100)
    text = eventually(lambda: shown.exists() and shown.read_text("utf-8"))
    [log] = [*user.data_folder().glob("*.log"), *tmp_path.glob("*.log")]
    assert ended.returncode == 1
    assert cause in text and str(log) in text and "Traceback" not in text
    assert cause in log.read_text("utf-8")
