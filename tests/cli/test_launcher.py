import sys

import pytest
from lxml import etree

from annotator.cli.commands import launcher
from annotator.jobs.team.package_file import EXTENSION


def test_the_desktop_entry_opens_packages_with_the_download(tmp_path, monkeypatch):
    monkeypatch.setattr(launcher.platformdirs, "user_data_path", lambda: tmp_path)
    monkeypatch.setenv("ANNOTATOR_COMMAND", "/标注 100%/$a/annotator")
    lines = launcher._freedesktop().read_text("utf-8").splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert entry["Exec"] == r'"/标注 100%%/\\$a/annotator" open %f'
    assert (tmp_path / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()
    [kind] = etree.parse(tmp_path / "mime/packages/opinion-annotator.xml").getroot()
    assert entry["MimeType"] == f"{kind.get('type')};"
    assert kind.find("{*}glob").get("pattern") == f"*{EXTENSION}"


@pytest.mark.parametrize("others", [[], ["text/plain=editor.desktop;"]])
def test_file_managers_find_the_entry_without_any_tool(tmp_path, monkeypatch, others):
    monkeypatch.setattr(launcher.platformdirs, "user_data_path", lambda: tmp_path)
    monkeypatch.setenv("PATH", "")
    index = tmp_path / "applications/mimeinfo.cache"
    if others:
        launcher._write(index, "\n".join(["[MIME Cache]", *others, ""]))
    launcher._freedesktop()
    ours = f"{launcher._TYPE}={launcher._freedesktop().name};"
    assert index.read_text("utf-8").splitlines() == ["[MIME Cache]", *others, ours]


@pytest.mark.parametrize("downloaded", [False, True])
def test_a_downloaded_application_is_never_overwritten(tmp_path, monkeypatch, downloaded):
    monkeypatch.setattr(launcher.Path, "home", lambda: tmp_path)
    program = tmp_path / "Applications/Opinion Annotator.app/Contents/MacOS/Opinion Annotator"
    program.parent.mkdir(parents=True)
    program.write_text("earlier")
    if downloaded:
        (program.parents[1] / "Info.plist").touch()
    launcher._macos()
    assert ("earlier" if downloaded else sys.executable) in program.read_text("utf-8")


def test_the_installers_shortcut_gets_no_twin(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path))
    script = launcher._windows()
    assert "pythonw.exe" in script.read_text("utf-8")
    shortcut = script.rename(script.with_suffix(".lnk"))
    assert [launcher._windows()] == [shortcut] == list(shortcut.parent.iterdir())
