import shutil
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand
from apps.feedback.labels import CAUTIONS, FILE_NAME, NOTHING_RULED, Labels, path_of
from apps.graph.exchange.delimited import write_delimited
from apps.studies.models import Film


class Command(ClinKGCommand):
    help = (
        "Write the films on which clinicians confirmed or rejected findings, and those labels, for "
        "vision_train, vision_calibrate and vision_evaluate. The films are not de-identified."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="a new or empty one")

    def handle(self, *args: str, **options: Any) -> None:
        folder = options["folder"].resolve()
        if folder.exists() and not _is_replaceable(folder):
            raise CommandError(f"{folder} exists and is in use; name a new folder")
        labels = Labels()
        if not labels.findings:
            raise CommandError(NOTHING_RULED)
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It gets its name once it is whole, and only its owner can open it.
        with TemporaryDirectory(".partial", f"{folder.name}.", folder.parent) as partial:
            films = _write(labels, Path(partial))
            Path(partial).rename(folder)
        self.stdout.write(f"Wrote {folder}. Films: {films:,}. Findings: {len(labels.findings)}.")
        self.stdout.write("\n".join(CAUTIONS))


def _is_replaceable(folder: Path) -> bool:
    fixed = folder.is_mount() or folder == Path.cwd()
    return folder.is_dir() and not fixed and not any(folder.iterdir())


def _write(labels: Labels, folder: Path) -> int:
    films = 0

    def rows() -> Iterator[list[str]]:
        nonlocal films
        yield labels.header
        for film, row in labels.rows():
            _copy(film, folder / path_of(film))
            films += 1
            yield row

    with (folder / FILE_NAME).open("w", encoding="utf-8", newline="") as file:
        write_delimited(rows(), file, ",")
    (folder / "README.txt").write_text("\n\n".join(CAUTIONS) + "\n", "utf-8")
    return films


def _copy(film: Film, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with film.file.open("rb") as original, path.open("wb") as copy:
            shutil.copyfileobj(original, copy)
    except OSError as error:
        raise CommandError(f"{film} cannot be copied, so nothing was written: {error}") from None
