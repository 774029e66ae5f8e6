"""Measure a model folder on the NIH test films, through the code that serves."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ml.graph.snapshot import Snapshot
from ml.imaging.radiograph import Refusal
from ml.vision import gate
from ml.vision.metrics import auroc
from ml.vision.model import VisionModel
from ml.vision.nih import LABELS, label_matrix, load_split


def evaluate(model: VisionModel, data: Path) -> Iterator[str]:
    """The lines of a Markdown report. Films that the gate would refuse are scored all the same."""
    films = load_split(data, "test")
    readings, refused = [], 0
    for film in films:
        features = model.backbone(film.pixels())
        readings.append(model.findings(features, Snapshot((), ())))
        try:
            gate.check_features(features, model.heads)
        except Refusal:
            refused += 1

    by_label = [{finding.nih_label: finding for finding in reading} for reading in readings]
    scores = np.array([[found[label].score for label in LABELS] for found in by_label])
    flags = np.array([[found[label].flagged for label in LABELS] for found in by_label])
    truth, patients = label_matrix(films), np.array([film.patient for film in films])
    yield "| Label | Positives | AUROC (95% interval) | Sensitivity | Specificity |"
    yield "|---|---|---|---|---|"
    for label, has, score, flag in zip(LABELS, truth.T, scores.T, flags.T, strict=True):
        rates = f"{flag[has].mean():.2f} | {1 - flag[~has].mean():.2f}"
        yield f"| {label} | {has.sum()} | {auroc(has, score, patients)} | {rates} |"
    abnormal = truth.any(1)
    for name, rows in (("Mean", np.ones_like(abnormal)), ("Mean without normal films", abnormal)):
        yield f"| {name} | | {auroc(truth[rows], scores[rows], patients[rows])} | | |"

    counts = np.array([sum(finding.flagged for finding in reading) for reading in readings])
    yield ""
    yield f"Model {model.version}, {len(films)} films; the gate would refuse {refused}."
    yield (
        f"Flags on a normal film, zero-shot ones included: {counts[~abnormal].mean():.2f} on "
        f"average, and none on {(counts[~abnormal] == 0).mean():.0%}."
    )
