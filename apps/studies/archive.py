"""Open a ZIP within limits. Nothing is unpacked to disk under the names that it gives."""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any

from ml.imaging.radiograph import Refusal

MAX_ENTRIES = 10_000
MAX_UNPACKED = 2 * 2**30
MAX_DIRECTORY = 400 * MAX_ENTRIES  # bytes
ENCRYPTED = 1  # a flag bit
# The standard library inflates these a piece at a time, but bzip2 and LZMA without bound.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

TOO_MANY = f"The upload would unpack to more than {MAX_ENTRIES:,} entries."


@dataclass(frozen=True)
class Entry:
    """A file that was uploaded, lies in a folder, or is in a ZIP."""

    path: PurePosixPath
    open: Callable[[], IO[bytes]]


@dataclass
class Allowance:
    """What the ZIPs of one upload may still hold."""

    entries: int = MAX_ENTRIES
    size: int = MAX_UNPACKED

    def take(self, members: list[zipfile.ZipInfo]) -> None:
        # A member cannot yield more than it declares: the library stops there.
        size = sum(member.file_size for member in members)
        if len(members) > self.entries:
            raise Refusal(TOO_MANY)
        if size > self.size:
            raise Refusal(f"The upload would unpack to more than {MAX_UNPACKED // 2**30} GB.")
        self.entries, self.size = self.entries - len(members), self.size - size


def entries_of(file: IO[bytes], path: PurePosixPath, allowance: Allowance) -> list[Entry]:
    """The files in the ZIP at `path`, or `Refusal`. They open while `file` is open."""
    guarded = _Guarded(file)
    try:
        archive = zipfile.ZipFile(guarded)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refusal("The ZIP is damaged or cut short.") from None
    guarded.listing = False
    allowance.take(archive.infolist())
    members = [member for member in archive.infolist() if not member.filename.endswith("/")]
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise Refusal("The ZIP has a password. Unpack it, and give the folder instead.")
    if any(member.compress_type not in METHODS for member in members):
        raise Refusal(
            "The ZIP is not compressed by Deflate. Unpack it, and give the folder instead."
        )
    return [
        Entry(path / member.filename.replace("\\", "/").lstrip("/"), partial(archive.open, member))
        for member in sorted(members, key=lambda member: member.filename)
    ]


class _Guarded:
    """zipfile reads and parses the whole directory at once, however many entries that holds."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.listing = file, True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > MAX_DIRECTORY:
            raise Refusal(TOO_MANY)
        return self._file.read(size)
