from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from apps.graph.store import current_graph
from apps.registry import vision_command as shared
from apps.registry.active import with_zero_shot
from ml.markdown import table

CHOSEN_BY_FLAGS = (
    "most films that are known not to show {} are ones that the classifier flags, so thresholds "
    "set on them are too high, and will miss more than their figures say"
)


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
        from ml.vision.scoring import score
        from ml.vision.validation import chosen_by_flags, recalibrated, unusable

        classifier, graph = shared.version_of(options), current_graph()
        model, data = with_zero_shot(classifier, graph), shared.data_of(options, shares=["valid"])
        left_out = unusable(model, data, graph)
        reasons = [f"{label}: {reason}" for label, reason in left_out.items()]
        if len(left_out) == len(data.labels):
            raise CommandError(f"no label can be calibrated. {'; '.join(reasons)}")
        for reason in reasons:
            self.stderr.write(f"Left out {reason}", str)
        data = data.keeping(label for label in data.labels if label not in left_out)
        scored = score(model.outputs, model.side, data.valid)
        if chosen := chosen_by_flags(model, data, scored, graph):
            caution = CHOSEN_BY_FLAGS.format(", ".join(chosen))
            if options["activate"]:
                raise CommandError(f"{caution}. Label some unflagged films too, or drop --activate")
            self.stderr.write(f"Caution: {caution}.", str)
        points = classifier.last_activation().points
        bundle, heads = recalibrated(model, data, scored, graph, points)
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
