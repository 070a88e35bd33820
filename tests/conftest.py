import os
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from annotator.cli import cli

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # There, Qt finds no fonts of itself when it has no screen.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real user's name, keys or index."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ANNOTATOR_HOME", str(home))
    return home


@pytest.fixture
def qtbot(qtbot):
    """Waits long enough for a busy machine; a test that passes never notices."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=60_000)
    return qtbot


@pytest.fixture
def public_data():
    """Public corpora, which may not be copied into the project."""
    folder = os.environ.get("ANNOTATOR_TEST_DATA")
    if not folder:
        pytest.skip("ANNOTATOR_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture
def run():
    """Run a command; it must succeed unless `ok` is False, and may never show a traceback."""

    def invoke(*arguments, ok=True):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert (result.exit_code == 0) == ok, result.output
        return result

    return invoke
