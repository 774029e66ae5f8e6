from argparse import ArgumentParser
from itertools import chain
from typing import Any

from django.core.management import CommandError

from apps.graph.store import current_graph
from apps.registry import vision_command as shared
from apps.registry.active import with_zero_shot


class Command(shared.VisionCommand):
    help = "Measure a classifier, at its default thresholds, on the test split of labelled films."

    def add_arguments(self, parser: ArgumentParser) -> None:
        shared.add_data(parser)
        shared.add_version(parser)

    def handle(self, *args: str, **options: Any) -> None:
        from ml.vision.evaluation import labels, radiologists
        from ml.vision.scoring import score

        classifier, graph = shared.version_of(options), current_graph()
        model, data = with_zero_shot(classifier, graph), shared.data_of(options)
        if not data.test:
            raise CommandError("the test split is empty")
        scored = score(model.outputs, model.side, data.test)
        given = model, options["data"], data.test, scored, graph
        lines = chain(
            [f"{classifier}, on {len(data.test):,} test films.\n"],
            labels.report(model, data, scored, graph),
            radiologists.adjudicated(*given),
            radiologists.pointing(*given),
        )
        self.stdout.write("\n".join(lines))
