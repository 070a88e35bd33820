"""The parts of scripts/package.py, and what they all know of the product."""

import tomllib
from pathlib import Path

from environment import ROOT
from toolchain import LINUX, MACOS, WINDOWS

HERE = Path(__file__).parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = "Opinion Annotator"
VERSION = PROJECT["version"]
SYSTEMS = {"windows": WINDOWS, "linux": LINUX, "macos": MACOS}


def file_name(system: str, ending: str) -> str:
    return f"{PROJECT['name']}-{VERSION}-{system}{ending}"
