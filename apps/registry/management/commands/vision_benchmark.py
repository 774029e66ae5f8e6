import gzip
import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.graph.exchange.records import BadFile
from apps.graph.store import current_graph
from apps.registry import vision_command as shared
from ml.graph.schema import EntityType
from ml.graph.snapshot import LABEL_CODE, Entity, Snapshot, Triple
from ml.heterokg import TEXT_ENCODER
from ml.vision.data import nih
from ml.vision.runtime import Runtime


class Command(shared.VisionCommand):
    help = (
        "Reproduce the HeteroKG paper's table on NIH ChestX-ray14: train on ten findings, and "
        "derive four. Run it again with the same --out to resume."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        shared.add_data(parser)
        shared.add_recipe(parser)
        shared.add_version(parser)
        parser.add_argument("--hpo", type=Path, help="hp.obo or hp.obo.gz, for a row on it alone")
        parser.add_argument(
            "--text-encoder", default=TEXT_ENCODER, help="a Hugging Face model or folder"
        )

    def handle(self, *args: str, **options: Any) -> None:
        from ml.heterokg import table
        from ml.vision.data.squares import Squares
        from ml.vision.scoring import score
        from ml.vision.training.building import trained
        from ml.vision.training.loop import CACHE

        data, graph, out = shared.data_of(options), current_graph(), options["out"]
        if data.name != nih.NAME:
            raise CommandError(f"the paper's protocol needs {nih.NAME}")
        data.require_examples("test")
        public = _hpo(options["hpo"]) if options["hpo"] else None
        seen, whole = data.hiding(nih.UNSEEN), shared.version_of(options).bundle()
        if options["start_from"] or options["teachers"]:
            raise CommandError("an earlier run may know the unseen findings; train from the start")
        network = trained(seen, shared.recipe_of(options), out)
        valid, test = (
            Squares(films, network.side, out / CACHE) for films in (seen.valid, data.test)
        )
        protocol = table.Protocol(seen.labels, list(nih.UNSEEN), valid, test)
        results = table.methods(network, protocol, graph, public, options["text_encoder"])
        self.stdout.write("\n".join(table.report(results, protocol)) + "\n")
        shutil.rmtree(out / CACHE)

        if list(whole.card.labels) == data.labels:
            runtime = Runtime(whole.network)
            scored = score(runtime, runtime.side, data.test)
            self.stdout.write("\n".join(table.hiding_each(whole, scored, data.test, graph)))


def _hpo(path: Path) -> Snapshot:
    """Its hierarchy, with no edge of ours."""
    from apps.graph.exchange.obo import read_obo

    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            ontology = read_obo(file, "utf-8", EntityType.FINDING)
    except BadFile as error:
        raise CommandError(f"{path.name} cannot be read: {error}") from None
    labels = {code: (LABEL_CODE + label,) for label, code in nih.HPO.items()}
    terms = {
        code: Entity(code, EntityType.FINDING, term.name, codes=labels.get(code, ()))
        for code, term in ontology.terms.items()
    }
    links = (link for link in ontology.links if link[0] in terms and link[2] in terms)
    return Snapshot(terms.values(), (Triple(terms[h], r, terms[t]) for h, r, t in links))
