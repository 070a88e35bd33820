"""The application for Apple silicon, as a ZIP file. Its structure is checked; it is not run."""

import hashlib
import plistlib
import sys
from collections.abc import Iterator
from pathlib import Path

from environment import install_system_packages
from toolchain import MACOS, OLDEST_MACOS, call, zig

from downloads import HERE, NAME, VERSION, file_name, licences, macho, runtime
from downloads.icons import write_icon

_IDENTIFIER = "org.opinion-annotator.app"
_PACKAGE_TYPE = "org.opinion-annotator.package"
_PROGRAM, _INFO, _SEAL = f"MacOS/{NAME}", "Info.plist", "_CodeSignature/CodeResources"
INFO = {
    "CFBundleIdentifier": _IDENTIFIER,
    "CFBundleName": NAME,
    "CFBundleExecutable": NAME,
    "CFBundleIconFile": "icon.icns",
    "CFBundleInfoDictionaryVersion": "6.0",
    "CFBundlePackageType": "APPL",
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "CFBundleAllowMixedLocalizations": True,  # The system's dialogs are in the user's language.
    "LSMinimumSystemVersion": OLDEST_MACOS,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} package",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_PACKAGE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _PACKAGE_TYPE,
            "UTTypeDescription": f"{NAME} package",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["opinions"]},
        }
    ],
}
# Those of codesign's usual rules that apply to this application. Gatekeeper refuses weaker ones.
_RULES = {
    "^.*": True,
    "^[^/]+$": {"nested": True, "weight": 10.0},
    "^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS"
    "|Library/(Automator|Spotlight|LoginItems))/": {"nested": True, "weight": 10.0},
    r"^(.*/)?\.DS_Store$": {"omit": True, "weight": 2000.0},
    r"^Info\.plist$": {"omit": True, "weight": 20.0},
    "^Resources/": {"weight": 20.0},
}


def build(scratch: Path, quick: bool) -> Path:
    contents, archive = scratch / f"{NAME}.app/Contents", scratch / file_name("macos", ".zip")
    python = contents / "Resources/python"
    runtime.assemble(MACOS, python)
    for path, content in _code(contents):
        path.write_bytes(macho.arm64_part(content))
    licences.collect(MACOS, python, contents / "Resources/licences")
    write_icon(contents / "Resources/icon.icns")
    (contents / _INFO).write_bytes(plistlib.dumps(INFO))
    (contents / "MacOS").mkdir()
    (contents / "MacOS/python").symlink_to(f"../Resources/python/{runtime.UNIX_PYTHON}")
    zig(f"aarch64-macos.{OLDEST_MACOS}", HERE / "macos.c", "-o", contents / _PROGRAM)
    sign(contents)
    if found := list(faults(contents)):
        sys.exit("\n".join(found))
    install_system_packages(["zip"])
    packing = ["zip", "--quiet", "--recurse-paths", "--symlinks", "-X", "-1" if quick else "-6"]
    call("env", "--chdir", scratch, *packing, archive, contents.parent.name)
    return archive


def sign(contents: Path) -> None:
    """Every library comes signed. This seals the whole; without that, macOS calls it damaged."""
    seal = {"files": {}, "rules": {"^Resources/": True}, "files2": _hashes(contents)}
    (contents / _SEAL).parent.mkdir()
    (contents / _SEAL).write_bytes(plistlib.dumps(seal | {"rules2": _RULES}))
    program, info, resources = ((contents / name).read_bytes() for name in (_PROGRAM, _INFO, _SEAL))
    (contents / _PROGRAM).write_bytes(macho.signed(program, _IDENTIFIER, info, resources))


def faults(contents: Path) -> Iterator[str]:
    """What would keep macOS from starting the application, as far as its files show."""
    files = runtime.files_in(contents)
    names, oldest = {file.name for file in files}, tuple(map(int, OLDEST_MACOS.split(".")))
    yield from (f"{file} leads nowhere" for file in files if not (contents / file).exists())
    for path, content in _code(contents):
        if not macho.is_signed(content):
            yield f"{path.name} has no valid signature"
        # Qt's bindings are published for macOS 13, but carry the version that they were built on.
        is_binding = path.parent.name in ("PySide6", "shiboken6")
        if macho.oldest_macos(content) > oldest and not is_binding:
            yield f"{path.name} needs a newer macOS than {OLDEST_MACOS}"
        for library in macho.libraries(content):
            is_ours = library.startswith("@") and Path(library).name in names
            if not is_ours and not library.startswith(("/usr/lib/", "/System/Library/")):
                yield f"{path.name} needs {library}"
    program, info, resources = ((contents / name).read_bytes() for name in (_PROGRAM, _INFO, _SEAL))
    sealed = macho.is_signed(program, {macho.INFO_SLOT: info, macho.RESOURCES_SLOT: resources})
    if not sealed or plistlib.loads(resources)["files2"] != _hashes(contents):
        yield "The application was changed after it was signed"


def _hashes(contents: Path) -> dict[str, dict[str, str | bytes]]:
    return {
        file.as_posix(): {"symlink": str(path.readlink())}
        if (path := contents / file).is_symlink()
        else {"hash2": hashlib.sha256(path.read_bytes()).digest()}
        for file in runtime.files_in(contents)
        if file.as_posix() not in (_PROGRAM, _INFO, _SEAL)
    }


def _code(contents: Path) -> Iterator[tuple[Path, bytes]]:
    for path in (contents / file for file in runtime.files_in(contents)):
        if not path.is_symlink() and macho.is_macho(content := path.read_bytes()):
            yield path, content
