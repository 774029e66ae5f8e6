import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand, bounded


class Command(ClinKGCommand):
    help = "For each head<TAB>relation line, print the best tails that the model was not given."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queries", type=Path, metavar="QUERIES.tsv")
        parser.add_argument("--model", type=Path, required=True, help="a file from kg_train")
        parser.add_argument("--top", type=bounded(int, 1, 10**6), default=10, metavar="K")
        parser.add_argument(
            "--explain", action="store_true", help="with each tail's confidence and evidence"
        )
        parser.add_argument("--json", action="store_true", help="the output is JSON either way")

    def handle(self, *args: str, **options: Any) -> None:
        from ml.ahtm import storage
        from ml.ahtm.answers import answer
        from ml.linkpred.reading import read_rows
        from ml.linkpred.triples import BadTriples

        try:
            queries = read_rows(options["queries"], ("head", "relation"))
            predictor = storage.load(options["model"].read_bytes()).predictor()
        except BadTriples as error:
            raise CommandError(str(error)) from None
        failed = []
        for found in answer(predictor, queries, options["top"], explain=options["explain"]):
            fields = {name: value for name, value in asdict(found).items() if value is not None}
            self.stdout.write(json.dumps(fields, ensure_ascii=False))
            failed += [found] if found.error else []
        if failed:
            first = failed[0]
            raise CommandError(
                f"{len(failed)} of {len(queries)} queries have no answer; "
                f"the first is {first.head}, {first.relation}: {first.error}"
            )
