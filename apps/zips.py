"""Open a ZIP within limits."""

import zipfile
from dataclasses import dataclass
from typing import IO, Any

MAX_ENTRIES = 10_000
MAX_UNPACKED = 2 * 2**30
MAX_DIRECTORY = 400 * MAX_ENTRIES  # bytes
ENCRYPTED = 1  # a flag bit
# The standard library inflates these a piece at a time, but bzip2 and LZMA without bound.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

TOO_MANY = f"would unpack to more than {MAX_ENTRIES:,} entries in all"


class BadZip(Exception):
    """The message completes a sentence whose subject is the file."""


@dataclass
class Allowance:
    """What the ZIPs that came together have taken of the limits."""

    entries: int = 0
    size: int = 0

    def take(self, members: list[zipfile.ZipInfo]) -> None:
        # A member cannot yield more than it declares: the library stops there.
        size = self.size + sum(member.file_size for member in members)
        if self.entries + len(members) > MAX_ENTRIES:
            raise BadZip(TOO_MANY)
        if size > MAX_UNPACKED:
            raise BadZip(f"would unpack to more than {MAX_UNPACKED // 2**30} GB in all")
        self.entries, self.size = self.entries + len(members), size


def open_zip(file: IO[bytes], allowance: Allowance | None = None) -> zipfile.ZipFile:
    guarded = _Guarded(file)
    try:
        archive = zipfile.ZipFile(guarded)
    except zipfile.BadZipFile, NotImplementedError, ValueError:
        raise BadZip("is damaged, cut short, encrypted, or not what its name says") from None
    guarded.listing = False
    members = archive.infolist()
    (allowance or Allowance()).take(members)
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise BadZip("has a password; give it without one, or unpacked")
    if any(member.compress_type not in METHODS for member in members):
        raise BadZip("is not compressed by Deflate; give it so, or unpacked")
    return archive


class _Guarded:
    """zipfile reads and parses the whole directory at once, however many entries that holds."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.listing = file, True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > MAX_DIRECTORY:
            raise BadZip(TOO_MANY)
        return self._file.read(size)
