"""Apple's programs and libraries: their arm64 part, what they load, and their signatures.

The layouts are those of Apple's mach-o/loader.h, mach-o/fat.h and kern/cs_blobs.h.
"""

import hashlib
import struct
from collections.abc import Iterator

_THIN, _FAT, _ARM64 = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", 0x0100000C
_SEGMENT, _LOAD, _SIGNATURE, _BUILD_VERSION = 0x19, 0xC, 0x1D, 0x32
_SIGNATURES, _DIRECTORY, _REQUIREMENTS, _WRAPPER = 0xFADE0CC0, 0xFADE0C02, 0xFADE0C01, 0xFADE0B01
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}
_PAGE_BITS = 12
INFO_SLOT, RESOURCES_SLOT = -1, -3


def is_macho(content: bytes) -> bool:
    return content[:4] in (_THIN, _FAT)


def arm64_part(content: bytes) -> bytes:
    """Each part of a universal file has a signature of its own, so the others can go."""
    if content[:4] == _THIN and struct.unpack_from("<I", content, 4)[0] == _ARM64:
        return content
    for number in range(struct.unpack_from(">I", content, 4)[0] if content[:4] == _FAT else 0):
        processor, _, start, size = struct.unpack_from(">4I", content, 8 + 20 * number)
        if processor == _ARM64:
            return content[start : start + size]
    raise ValueError("it has no code for Apple silicon")


def libraries(content: bytes) -> Iterator[str]:
    for at in _commands(content, _LOAD):
        start = at + struct.unpack_from("<I", content, at + 8)[0]
        yield content[start : content.index(0, start)].decode()


def oldest_macos(content: bytes) -> tuple[int, int]:
    versions = [
        struct.unpack_from("<I", content, at + 12)[0] for at in _commands(content, _BUILD_VERSION)
    ]
    return divmod(max(versions, default=0) >> 8, 256)


def is_signed(content: bytes, sealed: dict[int, bytes] | None = None) -> bool:
    """Whether the signature's hashes are those of all the code, and of the `sealed` files."""
    at = next(_commands(content, _SIGNATURE), None)
    if at is None:
        return False
    start = struct.unpack_from("<I", content, at + 8)[0]
    directory = content[start + struct.unpack_from(">I", content, start + 16)[0] :]
    magic, first, limit, size, kind, bits = struct.unpack_from(">I12xI12xIBBxB", directory)
    parts = dict(enumerate(_pages(content[:limit], bits))) | (sealed or {})
    return (magic, limit) == (_DIRECTORY, start) and all(
        directory[first + slot * size :].startswith(_HASHES[kind](part).digest())
        for slot, part in parts.items()
    )


def signed(program: bytes, identifier: str, info: bytes, resources: bytes) -> bytes:
    """Replace the linker's signature by an ad-hoc one that also covers the application's files."""
    at = next(_commands(program, _SIGNATURE))
    start = struct.unpack_from("<I", program, at + 8)[0]
    code = bytearray(program[:start])
    segments = {program[at + 8 : at + 24].rstrip(b"\0"): at for at in _commands(program, _SEGMENT)}
    text_size = struct.unpack_from("<Q", code, segments[b"__TEXT"] + 48)[0]
    # The header names the signature's size and is signed itself, so the size comes first.
    size = -(-len(_signature(code, text_size, identifier, info, resources)) // 16) * 16
    struct.pack_into("<I", code, at + 12, size)
    offset = struct.unpack_from("<Q", code, segments[b"__LINKEDIT"] + 40)[0]
    length = start + size - offset
    in_memory = -(-length // 0x4000) * 0x4000
    struct.pack_into("<3Q", code, segments[b"__LINKEDIT"] + 32, in_memory, offset, length)
    return bytes(code) + _signature(code, text_size, identifier, info, resources).ljust(size, b"\0")


def _signature(
    code: bytes, text_size: int, identifier: str, info: bytes, resources: bytes
) -> bytes:
    requirements, name = _blob(_REQUIREMENTS, bytes(4)), identifier.encode() + b"\0"
    special, pages = [resources, requirements, info], _pages(code, _PAGE_BITS)
    header, version, ad_hoc, main_program = 88, 0x20400, 2, 1
    first = header + len(name) + 32 * len(special)
    fields = struct.pack(
        ">7I4B24x3Q",
        *(version, ad_hoc, first, header, len(special), len(pages), len(code)),
        *(32, 2, 0, _PAGE_BITS),  # SHA-256
        *(0, text_size, main_program),
    )
    hashes = b"".join(hashlib.sha256(part).digest() for part in [*special, *pages])
    blobs = {0: _blob(_DIRECTORY, fields + name + hashes), 2: requirements}
    blobs[0x10000] = _blob(_WRAPPER, b"")  # Where a certificate's signature would be.
    index, offset = struct.pack(">I", len(blobs)), 12 + 8 * len(blobs)
    for slot, blob in blobs.items():
        index += struct.pack(">2I", slot, offset)
        offset += len(blob)
    return _blob(_SIGNATURES, index + b"".join(blobs.values()))


def _blob(magic: int, content: bytes) -> bytes:
    return struct.pack(">2I", magic, 8 + len(content)) + content


def _pages(code: bytes, bits: int) -> list[bytes]:
    return [code[start : start + (1 << bits)] for start in range(0, len(code), 1 << bits)]


def _commands(content: bytes, wanted: int) -> Iterator[int]:
    at = 32
    for _ in range(struct.unpack_from("<I", content, 16)[0]):
        kind, size = struct.unpack_from("<2I", content, at)
        if kind == wanted:
            yield at
        at += size
