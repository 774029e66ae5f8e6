import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from apps.command import ClinKGCommand, bounded
from apps.jobs import Status
from apps.registry.models import LinkModel
from ml.files import write_whole


class Command(ClinKGCommand):
    help = "Train AHTM on the live graph and put it to use, or on a folder of triples."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--triples", type=Path, metavar="DIR", help="a folder with train.txt and valid.txt"
        )
        parser.add_argument("--out", type=Path, metavar="MODEL", help="the file to write")
        parser.add_argument(
            "--minutes",
            type=bounded(float, 0.01, 100_000),
            default=settings.LINK_MINUTES,
            help="the most time to spend (default: %(default)s)",
        )

    def handle(self, *args: str, **options: Any) -> None:
        out, minutes = options["out"], options["minutes"]
        if options["triples"] and not out:
            out = settings.CLINKG_HOME / f"{options['triples'].resolve().name}.safetensors"
        if out:  # find out now, not after the training
            out.parent.mkdir(parents=True, exist_ok=True)
            if out.is_dir():
                raise CommandError(f"{out} is a folder; --out names a file")
        if options["triples"]:
            self._train_on_folder(options["triples"], out, minutes)
        else:
            self._train_on_graph(out, minutes)
        if out:
            self.stdout.write(f"Wrote {out}")

    def _train_on_folder(self, folder: Path, out: Path, minutes: float) -> None:
        started = time.monotonic()  # importing PyTorch and reading the files count too
        from ml.ahtm.training.course import train
        from ml.linkpred.pacing import Clock
        from ml.linkpred.reading import read_triple_set
        from ml.linkpred.triples import BadTriples

        try:
            outcome = train(read_triple_set(folder), Clock(60 * minutes, started=started))
        except BadTriples as error:
            raise CommandError(str(error)) from None
        write_whole(out, outcome.stored)
        self.stdout.write(f"On {outcome.held_out.queries:,} validation queries: {outcome.held_out}")

    def _train_on_graph(self, out: Path | None, minutes: float) -> None:
        model = LinkModel.objects.create(minutes=minutes, afresh=True)
        model.run_here()
        if not model.file:
            raise CommandError(f"the training failed: {model.reason}")
        if out:
            write_whole(out, model.read())
        self.stdout.write(f"{model}, held out: Hits@10 {model.hits_at_10:.3f}, MRR {model.mrr:.4f}")
        self.stdout.write("It is now in use." if model.status == Status.DONE else model.reason)
