import errno
import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.base import files, paths
from annotator.base.errors import FileError, explain
from tests.windows_rules import ON_WINDOWS, failing


@pytest.fixture(autouse=True, scope="module")
def no_waiting():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "_PAUSES", (0, 0))
        yield


def make(target, kind):
    with files.staged(target) as scratch:
        if kind == "folder":
            scratch.mkdir()
            scratch /= "part"
        scratch.write_bytes(b"new")


@pytest.mark.parametrize(("kind", "times"), [("file", 2), ("folder", 30)])
def test_a_rename_waits_for_a_scanner(tmp_path, monkeypatch, kind, times):
    monkeypatch.setattr(os, "replace", failing(times, os.replace))
    monkeypatch.setattr(os, "open", failing(2, os.open))
    make(tmp_path / "out", kind)
    assert [each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()] == [b"new"]


@pytest.mark.parametrize("kind", ["file", "folder"])
def test_a_rename_that_stays_refused_names_the_target_and_leaves_nothing(
    tmp_path, monkeypatch, kind
):
    monkeypatch.setattr(os, "replace", failing(999, os.replace))
    monkeypatch.setattr(os, "unlink", failing(1, os.unlink))
    with pytest.raises(PermissionError) as caught:
        make(tmp_path / "out", kind)
    assert (caught.value.filename, list(tmp_path.iterdir())) == (str(tmp_path / "out"), [])


def test_a_folder_takes_the_place_of_an_empty_one_only(tmp_path):
    (target := tmp_path / "out").mkdir()
    make(target, "folder")
    (target / "part").write_bytes(b"old")
    with pytest.raises(OSError):
        make(target, "folder")
    assert (target / "part").read_bytes() == b"old"


@ON_WINDOWS
def test_a_file_that_excel_holds_is_named_before_any_work(tmp_path):
    import _winapi

    (sheet := tmp_path / "out.xlsx").write_bytes(b"old")
    shared_for_reading = 1
    handle = _winapi.CreateFile(
        str(sheet), _winapi.GENERIC_WRITE, shared_for_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    with pytest.raises(PermissionError) as caught, files.staged(sheet):
        pytest.fail("the work began")
    _winapi.CloseHandle(handle)
    assert explain(caught.value).startswith(f"{sheet}: another program, such as Excel, has it open")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@ON_WINDOWS
@pytest.mark.parametrize("name", ["con.csv", "AUX", "lpt1.tar.gz", "ab:c.csv", "why?.csv"])
def test_a_name_that_windows_reserves_is_refused_in_words(tmp_path, name):
    with pytest.raises(FileError, match="does not allow this name"):
        files.write_atomically(tmp_path / name, b"new")
    files.write_atomically(tmp_path / "contents.csv", b"new")


@ON_WINDOWS
@pytest.mark.parametrize("path", [r"C:\a\b", r"\\server\share\a"])
def test_a_long_path_is_shown_as_it_was_given(path):
    long = paths.unlimited(Path(path))
    assert str(long).startswith("\\\\?\\") and paths.unlimited(long) == long
    assert paths.readable(long) == path


@given(st.text() | st.sampled_from(["con", "NUL.txt", "a.", "a ", "É", "..", "com1"]))
def test_names_of_our_own_suit_every_file_system(name):
    variants = {name, name.upper(), name.lower(), name + "."}
    names = {files.file_name(each).casefold() for each in variants}
    assert len(names) == len(variants)
    assert not any(paths._REFUSED.fullmatch(each) or each[-1] in ". " for each in names)


@pytest.mark.skipif(os.name == "nt", reason="Windows syncs no folders")
def test_macos_empties_the_drives_cache_once_before_the_rename_and_once_after(
    tmp_path, monkeypatch
):
    flushed, target = [], tmp_path / "out"
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda _, how: flushed.append((how, target.exists()))
    )
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", fcntl)
        patch.setattr(sys, "platform", "darwin")
        make(target, "folder")
    assert flushed == [(51, False), (51, True)]


def test_a_disk_that_cannot_sync_is_still_written_to(tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", refuse)
    make(tmp_path / "out", "file")
    assert (tmp_path / "out").read_bytes() == b"new"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private_when_it_is_replaced(tmp_path):
    (file := tmp_path / "out").touch(0o600)
    files.write_atomically(file, b"new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
