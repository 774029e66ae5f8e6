from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management import CommandError

from apps.assessments.models import Assessment, Upload
from apps.assessments.ordering import open_cases, prepared
from apps.assessments.terminal import AssessingCommand
from apps.jobs import Status
from apps.studies.intake import printable
from apps.studies.unpacking import on_disk


class Command(AssessingCommand):
    help = (
        "Assess each radiograph in files, folders and ZIPs. A refused one does not stop the rest, "
        "but the exit status is 1."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER")
        super().add_arguments(parser)

    def handle(self, *args: str, **options: Any) -> None:
        from apps.assessments.examination import decoder

        decoder()  # it starts up while the graph is read
        count, reasons = 0, []
        assessed = self._assessed(options["paths"], self.context(options))
        # A study's films lie together, and each report waits for the rest so as to list them.
        for _, study in groupby(assessed, lambda pair: _study_of(pair[0])):
            for assessment, names in list(study):
                self.show(assessment, options, **names)
                count += 1
                if assessment.status != Status.DONE:
                    reasons.append(assessment.reason)
        if reasons:
            raise CommandError(f"{len(reasons)} of {count} not assessed. {reasons[0]}")

    def _assessed(
        self, paths: list[Path], context: dict[str, Any]
    ) -> Iterator[tuple[Assessment, dict[str, str]]]:
        """Run each here, with no worker, and keep its result like any other."""
        upload, firsts = Upload.objects.create(), dict[UUID, UUID]()
        for found in (found for path in paths for found in on_disk(path)):
            # The path as well as the name, as a PACS calls a file in every folder IM000001.
            names = {"file": printable(found.path.name), "path": printable(str(found.path))}
            if found.skipped:
                self.stderr.write(f"Skipped {names['path']}", str)
                continue
            assessment = prepared(found, upload=upload, context=context)
            first = firsts.setdefault(assessment.film_id or assessment.id, assessment.id)
            if first == assessment.id:
                open_cases(assessment)
                assessment.run_here()
            else:  # the same bytes again
                assessment = Assessment.objects.get(pk=first)
            yield assessment, names


def _study_of(assessment: Assessment) -> object:
    return (assessment.film and assessment.film.study_id) or assessment.id
