import plistlib
import struct
import sys

import pytest
from downloads import NAME, macho, macos

from annotator.jobs.team.package_file import EXTENSION


def program(library="/usr/lib/libSystem.B.dylib", system=13):
    """The least that a linker writes: two segments, a library, a version, room for a signature."""
    commands = [
        struct.pack("<2I16s4Q16x", 0x19, 72, b"__TEXT", 0, 0x4000, 0, 0x4000),
        struct.pack("<2I16s4Q16x", 0x19, 72, b"__LINKEDIT", 0x4000, 0x4000, 0x4000, 48),
        struct.pack("<3I12x64s", 0xC, 88, 24, library.encode()),
        struct.pack("<4I8x", 0x32, 24, 1, system << 16),
        struct.pack("<4I", 0x1D, 16, 0x4020, 16),
    ]
    header = struct.pack("<2I8xI12x", 0xFEEDFACF, 0x0100000C, len(commands))
    return (header + b"".join(commands)).ljust(0x4030, b"\1")


def signed(**facts):
    return macho.signed(program(**facts), "a", b"info", b"resources")


def test_a_signature_covers_every_page_and_the_sealed_files():
    content = signed()
    assert macho.is_signed(content, {macho.INFO_SLOT: b"info", macho.RESOURCES_SLOT: b"resources"})
    assert not macho.is_signed(content, {macho.INFO_SLOT: b"other"})
    for at in (500, 0x2000, 0x401F):
        assert not macho.is_signed(content[:at] + b"\2" + content[at + 1 :])
    offset, size = struct.unpack_from("<2Q", content, 32 + 72 + 40)
    assert offset + size == len(content), "the last segment ends with the file"


def test_a_universal_file_gives_its_arm64_part():
    def universal(processor):
        return struct.pack(">12I", 0xCAFEBABE, 2, 7, 0, 48, 1, 0, processor, 0, 49, 3, 0) + b"xarm"

    assert macho.arm64_part(universal(0x0100000C)) == b"arm"
    with pytest.raises(ValueError, match="Apple silicon"):
        macho.arm64_part(universal(7))


@pytest.mark.skipif(sys.platform == "win32", reason="Applications are built on Debian.")
@pytest.mark.parametrize(
    ("library", "fault"),
    [
        (signed(library="@rpath/a.dylib"), None),
        (signed(library="@rpath/b.dylib"), "a.dylib needs @rpath/b.dylib"),
        (signed(library="/opt/a.dylib"), "a.dylib needs /opt/a.dylib"),
        (signed(system=14), "a.dylib needs a newer macOS than 13.0"),
        (signed().replace(b"\1\1", b"\1\2", 1), "a.dylib has no valid signature"),
    ],
    ids=["sound", "missing", "outside", "too new", "patched"],
)
def test_the_structure_is_checked(tmp_path, library, fault):
    files = {f"MacOS/{NAME}": program(), "Resources/a.dylib": library, "Info.plist": b"info"}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    macos.sign(tmp_path)
    assert list(macos.faults(tmp_path)) == ([fault] if fault else [])
    (tmp_path / "Resources/new.pyc").touch()
    assert "changed after it was signed" in list(macos.faults(tmp_path))[-1]


def test_the_application_opens_packages():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    [kind], [opened] = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [kind["UTTypeIdentifier"]]
    assert kind["UTTypeTagSpecification"]["public.filename-extension"] == [EXTENSION[1:]]
