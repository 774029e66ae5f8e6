"""The files in a ZIP. Nothing is unpacked to disk under the names that it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from apps.zips import Allowance, BadZip, open_zip
from ml.imaging.radiograph import Refusal


@dataclass(frozen=True)
class Entry:
    """A file that was uploaded, lies in a folder, or is in a ZIP."""

    path: PurePosixPath
    open: Callable[[], IO[bytes]]


def entries_of(file: IO[bytes], path: PurePosixPath, allowance: Allowance | None) -> list[Entry]:
    """The files in the ZIP at `path`, or `Refusal`. They open while `file` is open."""
    try:
        archive = open_zip(file, allowance)
    except BadZip as fault:
        raise Refusal(f"The ZIP {fault}.") from None
    return [
        Entry(path / member.filename.replace("\\", "/").lstrip("/"), partial(archive.open, member))
        for member in sorted(archive.infolist(), key=lambda member: member.filename)
        if not member.filename.endswith("/")
    ]
