"""Arguments and output, which Windows would otherwise change."""

import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from annotator.base import user
from annotator.cli import wildcards
from annotator.store.project import Project
from tests.builders import document, project_with
from tests.windows_rules import ON_WINDOWS


def annotator(*arguments, **variables):
    command = [sys.executable, "-m", "annotator", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)


def test_text_in_an_argument_stays_as_it_is(tmp_path):
    annotator("name", name := "~ %OS% $OS * 李", OS="Windows_NT")
    assert user.Preferences().get("name") == name


def test_output_is_utf_8_with_plain_line_ends_whatever_the_code_page(tmp_path):
    project_with(tmp_path / "p", [document("a", "镜头很好 😀.")], person="Zoë 李").close()
    legacy = {"PYTHONIOENCODING": "cp437", "PYTHONUTF8": "0"}
    listed = annotator("people", "list", tmp_path / "p", **legacy).stdout
    assert "Zoë 李" in listed.decode() and b"\r" not in listed
    as_json = annotator("people", "list", tmp_path / "p", "--json", **legacy).stdout
    assert "Zoë 李" in str(json.loads(as_json))


@pytest.mark.parametrize("kind", [Path, click.Path(path_type=Path)])
def test_only_paths_are_expanded(tmp_path, monkeypatch, kind):
    @click.command()
    @click.argument("pattern")
    @click.argument("root", type=kind)
    @click.argument("files", nargs=-1, type=kind)
    def command(pattern, root, files):
        return pattern, root, [file.name for file in files]

    for name in ("b.txt", "a.txt", "[a].csv", "a.csv"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    wildcards.expand_paths_of(group := click.Group(commands={"c": command}))
    given = ["c", "*.txt", "~/p", "*.txt", "[a].csv", "~$a.xlsx", "none*"]
    assert group.main(given, standalone_mode=False) == (
        "*.txt",
        Path.home() / "p",
        ["a.txt", "b.txt", "[a].csv", "~$a.xlsx", "none*"],
    )


@ON_WINDOWS
def test_files_are_imported_by_a_wildcard(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(f"The zoom of camera {name} is good.")
    annotator("import", tmp_path / "p", tmp_path / "*.txt", "--language", "en")
    assert len(Project(tmp_path / "p").document_ids()) == 2
