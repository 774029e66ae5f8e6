from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand
from apps.graph.exchange.exporting import FORMATS, export
from apps.graph.exchange.records import BadFile
from ml.files import write_whole


class Command(ClinKGCommand):
    help = "Write the graph to standard output as CSV, or to a file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--out", type=Path, help="a file, whose ending gives the format")
        parser.add_argument("--format", choices=FORMATS)

    def handle(self, *args: str, **options: Any) -> None:
        out = options["out"]
        format = options["format"] or (out.suffix[1:].lower() if out else "csv")
        if format not in FORMATS or (format == "xlsx" and not out):
            raise CommandError(f"--out needs a file that ends in one of {', '.join(FORMATS)}")
        try:
            file = export(format)
        except BadFile as error:
            raise CommandError(f"nothing exported: {error}") from None
        with file:
            if out:
                write_whole(out, file.read())
            else:
                for line in TextIOWrapper(file, "utf-8", newline=""):
                    self.stdout.write(line, ending="")
