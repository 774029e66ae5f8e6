"""When a finding's scores or flags moved because the classifier did, and not the films."""

from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise

from apps.feedback.models import week_of
from apps.feedback.naming import name_now
from apps.registry.models import Activation, Classifier
from ml.graph.snapshot import Snapshot
from ml.vision.card import Calibration


@dataclass(frozen=True)
class Change:
    at: datetime
    text: str


def changes(finding: str, weeks: list[date], graph: Snapshot) -> dict[date, list[Change]]:
    """By week, oldest first."""
    found: dict[date, list[Change]] = {}
    classifiers = Classifier.objects.defer("stored_card").in_bulk()
    for before, after in pairwise(Activation.objects.order_by("pk")):
        if (week := week_of(after.created_at)) in weeks:
            after.classifier = classifiers[after.classifier_id]  # so that a card is parsed once
            if text := _difference(before, after, finding, graph):
                found.setdefault(week, []).append(Change(after.created_at, text))
    return found


def _difference(before: Activation, after: Activation, finding: str, graph: Snapshot) -> str:
    if before.classifier_id != after.classifier_id:
        return f"Classifier changed to {after.classifier}"
    for head in after.classifier.card.calibrations:
        old, new = before.point(head).threshold, after.point(head).threshold
        if old != new and _name(head, graph) == finding:
            return f"Threshold moved from {old:.3g} to {new:.3g}"
    return ""


def _name(head: Calibration, graph: Snapshot) -> str:
    return name_now(graph, head.zero_shot.entity_id if head.zero_shot else "", head.label)
