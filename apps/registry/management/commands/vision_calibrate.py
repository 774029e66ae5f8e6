from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from apps.graph.store import current_graph
from apps.registry import vision_command as shared
from apps.registry.active import with_zero_shot
from ml.markdown import table


class Command(shared.VisionCommand):
    help = (
        "Validate and calibrate findings, zero-shot ones too, on your own labelled films. "
        "The outcome is a new version of the classifier."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        shared.add_data(parser)
        shared.add_version(parser)
        shared.add_registration(parser)

    def handle(self, *args: str, **options: Any) -> None:
        from ml.vision.metrics import Estimate
        from ml.vision.validation import recalibrated, unusable

        classifier, graph = shared.version_of(options), current_graph()
        model, data = with_zero_shot(classifier, graph), shared.data_of(options, shares=["valid"])
        left_out = unusable(model, data, graph)
        reasons = [f"{label}: {reason}" for label, reason in left_out.items()]
        if len(left_out) == len(data.labels):
            raise CommandError(f"no label can be calibrated. {'; '.join(reasons)}")
        for reason in reasons:
            self.stderr.write(f"Left out {reason}", str)
        data = data.keeping(label for label in data.labels if label not in left_out)
        bundle, heads = recalibrated(model, data, graph, classifier.last_activation().points)
        header = ("Finding", "Positives", "AUROC", "Flagged from", "Sensitivity", "Specificity")
        never = ("never: it does not beat chance", "", "")
        rows = (
            (
                h.label,
                h.positives,
                Estimate(*h.auroc),
                *(h.curve[h.default] if h.beats_chance else never),
            )
            for h in heads
        )
        self.stdout.write("\n".join(table(header, rows)))
        self.add(bundle, f"{classifier.name}, calibrated", options)
