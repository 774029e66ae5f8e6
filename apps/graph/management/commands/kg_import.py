import sys
from argparse import ArgumentParser
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand
from apps.graph.exchange.importing import Importer
from apps.graph.exchange.records import MAX_BYTES, BadFile, refuse_past
from ml.graph.schema import EntityType

ERRORS_SHOWN = 5


class Command(ClinKGCommand):
    help = (
        "Add to the graph from a table (CSV, TSV, XLSX, train.txt) with the columns head, relation "
        "and tail; an OBO file; or a folder or ZIP of UMLS RRF files."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--preview", action="store_true", help="list changes or errors only")
        parser.add_argument("--encoding", default="utf-8", help="of a text table or an OBO file")
        parser.add_argument(
            "--type", choices=list(map(str, EntityType)), help="of an OBO file's terms"
        )
        parser.add_argument("--why", default="", help="for the history")

    def handle(self, *args: str, **options: Any) -> None:
        path, preview = options["file"], options["preview"]
        importer = Importer(
            path.absolute().name, options["encoding"], options["type"], why=options["why"]
        )
        if sys.stderr.isatty():
            importer.on_progress = self.stderr.write
        try:
            refuse_past(MAX_BYTES, path.stat().st_size, "bytes")
            with nullcontext(path) if path.is_dir() else path.open("rb") as source:
                outcome = importer.run(source, write=not preview)
        except BadFile as error:
            raise CommandError(f"nothing imported from {importer.name}: {error}") from None
        if preview:
            for title, lines in (
                {"Errors": outcome.errors} if outcome.errors else outcome.examples
            ).items():
                self.stdout.write("\n  ".join([f"{title}:", *lines]))
        if outcome.errors:
            more = outcome.error_count - ERRORS_SHOWN
            rest = f"; and {more} more, which --preview lists" if more > 0 else ""
            raise CommandError(
                f"nothing imported: {'; '.join(outcome.errors[:ERRORS_SHOWN])}{rest}"
            )
        self.stdout.write(f"Preview only. {outcome}" if preview else str(outcome))
