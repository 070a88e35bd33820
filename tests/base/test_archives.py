from functools import partial
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from annotator.analyzers.saving import read_manifest
from annotator.base.archives import ZIP_FAULTS, check_archive, extract_part, read_part
from annotator.base.errors import FileError
from annotator.formats.tables.spreadsheets import read_workbook
from annotator.jobs.team.package_file import read_package


def packed(path, *contents, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for number, content in enumerate(contents):
            archive.writestr(str(number), content)
    return path


def test_an_archive_is_read_up_to_its_limits_and_no_further(tmp_path):
    with ZipFile(path := packed(tmp_path / "a", bytes(5000), b"")) as archive:
        check_archive(archive, path, parts=2, size=5000, ratio=1)
        assert [read_part(archive, part) for part in archive.infolist()] == [bytes(5000), b""]
        with pytest.raises(FileError, match="limit of 1 parts"):
            check_archive(archive, path, parts=1, size=5000, ratio=1)
        with pytest.raises(FileError, match="larger than the limit"):
            check_archive(archive, path, parts=2, size=4999, ratio=1)


def test_a_part_that_understates_its_size_is_damaged(tmp_path):
    with ZipFile(packed(tmp_path / "a", bytes(5000))) as archive:
        (part := archive.getinfo("0")).file_size = 10
        with pytest.raises(ZIP_FAULTS):
            read_part(archive, part)


@pytest.mark.parametrize(
    "read", [read_manifest, read_package, partial(read_workbook, suffix=".xlsx")]
)
def test_every_reader_of_archives_has_the_guards(tmp_path, read):
    with pytest.raises(FileError, match="limit of 20 MB"):
        read(packed(tmp_path / "a.xlsx", bytes(21_000_000)))
    with pytest.raises(FileError, match="unknown method"):
        read(packed(tmp_path / "b.xlsx", b"text", method=ZIP_BZIP2))


def test_no_part_is_unpacked_over_another(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("A.txt", "first")
        archive.writestr("a.txt", "second")
    with ZipFile(tmp_path / "a.zip") as archive:
        first, second = archive.infolist()
        extract_part(archive, first, tmp_path)
        (tmp_path / "a.txt").touch()  # Where case counts, this stands in for the first.
        with pytest.raises(FileError, match="rename one"):
            extract_part(archive, second, tmp_path)
    assert (tmp_path / "A.txt").read_text() == "first"
