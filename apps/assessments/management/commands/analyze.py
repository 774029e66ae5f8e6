from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.base import ContentFile
from django.core.management import CommandError

from apps.assessments.models import Assessment
from apps.assessments.terminal import AssessingCommand
from apps.jobs import Status
from apps.studies.intake import printable, too_large


class Command(AssessingCommand):
    help = (
        "Assess each radiograph. A refused file does not stop the rest, but the exit status is 1."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER")
        super().add_arguments(parser)

    def handle(self, *args: str, **options: Any) -> None:
        paths = [file for path in options["paths"] for file in _files(path)]
        reasons = []
        for path in paths:
            try:
                assessment = self.assess(options, file=_read(path))
            except _Unreadable as error:
                assessment = Assessment(status=Status.REFUSED, reason=str(error))
                self.show(assessment, options, id=None, page=None, **_names(path))
            else:
                self.show(assessment, options, **_names(path))
            if assessment.status != Status.DONE:
                reasons.append(assessment.reason)
        if reasons:
            raise CommandError(f"{len(reasons)} of {len(paths)} not assessed. {reasons[0]}")


class _Unreadable(Exception):
    pass


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    inside = [file.relative_to(path) for file in sorted(path.rglob("*")) if file.is_file()]
    visible = [file for file in inside if not any(part.startswith(".") for part in file.parts)]
    if not visible:
        raise CommandError(f"there are no files in {path}")
    yield from (path / file for file in visible)


def _read(path: Path) -> "ContentFile[bytes]":
    try:
        with path.open("rb") as file:
            data = file.read(settings.MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise _Unreadable(f"The file cannot be opened: {error.strerror}.") from None
    if len(data) > settings.MAX_UPLOAD_BYTES:
        raise _Unreadable(too_large())
    return ContentFile(data, path.name)


def _names(path: Path) -> dict[str, str]:
    """The path as well as the name, since a PACS export calls a file in every folder IM000001."""
    return {"file": printable(path.name), "path": printable(str(path))}
