from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand
from apps.graph.importing import import_triples
from apps.graph.table import BadTable, read_table

MAX_BYTES = 500 * 2**20


class Command(ClinKGCommand):
    help = "Add triples from a CSV or TSV file with the columns head, relation and tail."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--encoding", default="utf-8-sig", help="if the file is not UTF-8")

    def handle(self, *args: str, **options: Any) -> None:
        path = options["file"]
        if path.stat().st_size > MAX_BYTES:
            raise CommandError(f"{path.name} is larger than {MAX_BYTES // 2**20} MB; split it")
        try:
            text = path.read_text(options["encoding"])
        except (UnicodeError, LookupError):
            raise CommandError(
                f"{path.name} is not {options['encoding'].removesuffix('-sig')} text; "
                "save it as UTF-8 CSV, or name its --encoding"
            ) from None
        try:
            done = import_triples(read_table(text), source=f"Imported from {path.name}")
        except BadTable as error:
            raise CommandError(f"nothing imported: {error}") from None
        self.stdout.write(
            f"Triples: {done.added} added, {done.updated} updated, {done.unchanged} unchanged. "
            f"New entities: {done.new_entities}."
        )
