import re
from pathlib import PurePosixPath

import pytest
from downloads import PROJECT, SYSTEMS, licences, linux, lock, pruning, user_path, windows
from environment import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from toolchain import LINUX, WINDOWS


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_lock_has_what_pyproject_asks_for(system):
    assert lock.disagreements() == [], "Run: python3 scripts/package.py lock"
    versions = dict(pin.split("==") for pin in lock.locked(system)["pypi"])
    for wanted in map(Requirement, PROJECT["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier
    assert not {"torch", "transformers"} & set(versions)


def test_a_new_dependency_outdates_the_lock(monkeypatch):
    monkeypatch.setitem(PROJECT, "dependencies", [*PROJECT["dependencies"], "six>=1"])
    assert ["six>=1" in line for line in lock.disagreements()] == [True]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_lock_has_a_checksum_for_everything_and_no_address(system):
    tables = lock.locked(system)
    for line in lock.requirements(tables["pypi"] | tables["sources"]).splitlines():
        assert re.fullmatch(r"[\w-]+==[\w.]+( --hash=sha256:[0-9a-f]{64})+", line)
    for file, checksum in tables["conda"].items():
        assert re.fullmatch(
            rf"{system.conda_platform}/[\w.-]+ [0-9a-f]{{64}}", f"{file} {checksum}"
        )
    assert "python" in map(lock.conda_name, tables["conda"])


@pytest.mark.parametrize("system", [WINDOWS, LINUX], ids=["windows", "linux"])
@pytest.mark.parametrize(
    ("path", "goes"),
    [
        ("annotator/data/lexicons/zh/positive.tsv", False),
        ("babel/locale-data/bin.dat", False),
        ("jieba/dict.txt", False),
        ("opencc/clib/share/opencc/STPhrases.ocd2", False),
        ("simplemma/strategies/dictionaries/data/sw.plzma", False),
        ("keyring-25.7.0.dist-info/entry_points.txt", False),
        ("numpy/testing/__init__.py", False),
        ("numpy/linalg/tests/test_linalg.py", True),
        ("jieba/lac_small/word.dic", True),
        ("opinion_annotator-0.2.0.dist-info/direct_url.json", True),
    ],
)
def test_pruning_spares_what_languages_need(system, path, goes):
    file = PurePosixPath(system.site_packages, path)
    assert any(pruning.is_needless(system, str(one)) for one in [file, *file.parents]) == goes


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_nothing_of_the_product_is_pruned(system):
    """Even a translation's source is read when a fault is put into words."""
    files = (ROOT / "annotator").rglob("*")
    paths = [f"{system.site_packages}/{file.relative_to(ROOT).as_posix()}" for file in files]
    assert [p for p in paths if pruning.is_needless(system, p) and "__pycache__" not in p] == []


def test_only_the_used_parts_of_qt_stay():
    kept = ["Qt6Widgets.dll", "QtNetwork.abi3.so", "Qt/lib/QtSvg.framework/Versions/A/QtSvg"]
    kept += ["Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so"]
    gone = ["Qt6Quick.dll", "Qt/lib/libQt6WaylandCompositor.so.6", "designer.exe"]
    assert list(filter(pruning.is_needed_of_qt, kept + gone)) == kept


def test_the_uninstaller_names_each_file_and_removes_only_empty_folders():
    files = map(PurePosixPath, ["python.exe", "Lib/a/$b.py"])
    assert list(windows.removal(files)) == [
        r'Delete "$INSTDIR\python.exe"',
        r'Delete "$INSTDIR\Lib\a\$$b.py"',
        r'RMDir "$INSTDIR\Lib\a"',
        r'RMDir "$INSTDIR\Lib"',
    ]


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin;", ";".join([r"C:\Tools"] * 500)])
def test_the_path_gains_one_entry_and_is_restored(path):
    folder = r"C:\程序\Opinion Annotator\bin"
    added = user_path.edited(path, folder, add=True)
    assert added.startswith(path) and added.endswith(folder)
    assert user_path.edited(added, folder, add=True) == added
    assert user_path.edited(added, folder.upper(), add=False) == path


def test_a_relocated_library_keeps_its_offsets():
    library = b"a\0/placehold/share/icons:/placehold/x\0b"
    moved = linux.relocated(library, b"/placehold")
    assert moved.split(b"\0")[:2] == [b"a", b"/usr/share/icons:/usr/x"]
    assert (len(moved), moved[-2:]) == (len(library), b"\0b")


def test_compiled_parts_are_credited():
    part = {"name": "adler32", "version": "1.2.0", "licenses": [{"expression": "Zlib"}]}
    other = {"name": "b", "author": "Its authors", "licenses": [{"license": {"id": "MIT"}}]}
    lines = licences.parts({"components": [part, other]})
    assert list(lines) == ["adler32; 1.2.0; Zlib", "b; Its authors; MIT"]
