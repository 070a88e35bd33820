"""Test with the oldest release of each dependency that pyproject.toml allows.

Without arguments it runs a quick part that uses every one of them. Any arguments go to pytest.
"""

import sys

from environment import prepare_system
from toolchain import CACHE, call, uv

QUICK = [
    "tests/base",
    "tests/cli/test_command_line.py",
    "tests/languages",
    "tests/store/test_version_1.py",
    "tests/formats/test_containers.py",
    "tests/formats/test_tables.py",
    "tests/formats/benchmarks/test_tables_of_any_scheme.py",
    "tests/analyzers/learning",
    "tests/jobs/suggesting/test_language_model.py",
    "tests/analyzers/news/test_news_holders.py",
    "tests/agreement/scoring/test_rules.py",
    "tests/gui/test_annotating.py",
    "tests/gui/test_window.py",
    "tests/test_walkthrough.py",
]

folder = CACHE / "lowest"
python, floors = folder / "bin/python", folder / "floors.txt"
prepare_system()
uv("venv", "--quiet", "--clear", "--python", sys.executable, folder)
options = ["--quiet", "--python", python]
# In two steps, since the tests' own tools have no floors and must not lift the others.
uv("pip", "compile", *options, "--resolution=lowest-direct", "pyproject.toml", "-o", floors)
uv("pip", "install", *options, "--constraints", floors, "--editable", ".[test]")
call(python, "-m", "pytest", *(sys.argv[1:] or QUICK))
