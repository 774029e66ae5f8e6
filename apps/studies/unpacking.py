"""Find the images among files, folders and ZIPs, as a PACS or a patient CD exports them."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from apps.studies.archive import Entry, entries_of
from apps.zips import Allowance
from ml.imaging import formats, limits
from ml.imaging.radiograph import Refusal


@dataclass(frozen=True)
class Found:
    """An image's bytes; or why they could not be had; or, with neither, a file that was skipped."""

    path: PurePosixPath
    data: bytes | None = None
    refusal: str = ""

    @property
    def skipped(self) -> bool:
        return self.data is None and not self.refusal


def uploaded(entries: list[Entry]) -> Iterator[Found]:
    """Their ZIPs share one allowance. A file that came alone gets an answer, whatever it holds."""
    if len(entries) == 1:
        return _opened(entries[0], Allowance(), wanted=True)
    return _among(entries, PurePosixPath(), Allowance())


def on_disk(path: Path) -> Iterator[Found]:
    def entry(file: Path) -> Entry:
        return Entry(PurePosixPath(file), lambda: file.open("rb"))

    if not path.is_dir():
        return uploaded([entry(path)])
    return _among([entry(file) for file in sorted(_files(path))], PurePosixPath(path), None)


def _files(folder: Path) -> list[Path]:
    """With what cannot be entered or followed, as trying to open that names the cause."""
    found: list[Path] = []
    visited = {folder.resolve()}
    walk = os.walk(
        folder, onerror=lambda error: found.append(Path(error.filename)), followlinks=True
    )
    for parent, folders, names in walk:
        targets = {Path(parent, name).resolve(): name for name in folders}
        folders[:] = [name for target, name in targets.items() if target not in visited]
        visited.update(targets)
        files = (Path(parent, name) for name in names)
        found += [file for file in files if file.is_file() or not file.exists()]
    return found


def _among(
    entries: list[Entry], root: PurePosixPath, allowance: Allowance | None, *, zipped: bool = False
) -> Iterator[Found]:
    """What is neither an image nor named like one is skipped, such as a CD's viewer."""
    discs = {entry.path.parent for entry in entries if entry.path.name.upper() == "DICOMDIR"}
    any_image = False
    for entry in entries:
        if any(part.startswith(".") for part in entry.path.relative_to(root).parts if part != ".."):
            continue
        # A disc's JPEGs are logos, or poorer copies of its DICOM files.
        on_disc = not discs.isdisjoint(entry.path.parents)
        named = formats.DICOM_SUFFIXES if on_disc else formats.IMAGE_SUFFIXES | {".zip"}
        wanted = entry.path.suffix.lower() in named
        for found in _opened(entry, allowance, wanted=wanted, on_disc=on_disc, zipped=zipped):
            any_image |= not found.skipped
            yield found
    if not any_image:
        yield Found(root, refusal="There is no image among these files.")


def _opened(
    entry: Entry,
    allowance: Allowance | None,
    *,
    wanted: bool,
    on_disc: bool = False,
    zipped: bool = False,
) -> Iterator[Found]:
    try:
        with entry.open() as file:
            opening = file.read(formats.OPENING_BYTES)
            image = formats.is_dicom(opening) if on_disc else formats.is_image(opening)
            if not (wanted or (image and entry.path.name.upper() != "DICOMDIR")):
                yield Found(entry.path)
            elif formats.is_zip(opening):
                if zipped:
                    raise Refusal("A ZIP inside a ZIP is not opened. Unpack the outer one.")
                members = entries_of(file, entry.path, allowance)
                yield from _among(members, entry.path, allowance, zipped=True)
            else:
                yield Found(entry.path, _whole(opening, file))
    except Refusal as refusal:
        yield Found(entry.path, refusal=str(refusal))
    except zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError:
        yield Found(entry.path, refusal="The file is damaged inside its ZIP.")
    except OSError as error:
        yield Found(entry.path, refusal=f"The file cannot be opened: {error.strerror}.")


def _whole(opening: bytes, rest: IO[bytes]) -> bytes:
    """A piece at a time, as a ZIP's member is inflated by as much as is asked of it."""
    pieces, size = [opening], len(opening)
    while piece := rest.read(2**20):
        pieces.append(piece)
        if (size := size + len(piece)) > limits.MAX_BYTES:
            raise Refusal(limits.TOO_LARGE)
    return b"".join(pieces)
