"""Calibrate a classifier's findings, zero-shot ones too, on a site's own labelled films."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ml.graph.snapshot import Snapshot
from ml.vision.bundle import Bundle
from ml.vision.calibration import calibrate, patient_counts
from ml.vision.card import Calibration
from ml.vision.data.films import DataSet, label_matrix
from ml.vision.model import VisionModel
from ml.vision.scoring import score

MIN_PATIENTS = 10, 20  # with a label, and without


def unusable(model: VisionModel, data: DataSet, graph: Snapshot) -> dict[str, str]:
    """The labels that cannot be calibrated, each with the reason."""
    patients, reasons = [film.patient for film in data.valid], {}
    assessed = model.places(data.labels, graph)
    for label, truth in zip(data.labels, label_matrix(data.valid, data.labels).T, strict=True):
        if label not in assessed:
            reasons[label] = "the classifier does not assess it"
        elif np.less(patient_counts(truth, patients), MIN_PATIENTS).any():
            reasons[label] = "it needs {} patients with it, and {} without".format(*MIN_PATIENTS)
    return reasons


def recalibrated(
    model: VisionModel, data: DataSet, graph: Snapshot, points: Mapping[str, int]
) -> tuple[Bundle, list[Calibration]]:
    """The same network with new calibrations for the labels of `data`, and those calibrations.

    The thresholds that an admin chose, `points`, become the defaults.
    """
    places = model.places(data.labels, graph)
    scored = score(model.outputs, model.side, data.valid)
    fitted = calibrate(scored.logits[:, list(places.values())], data.valid, scored.resolution, data)

    card = model.bundle.card
    changed = {}
    for at, calibration in zip(places.values(), fitted, strict=True):
        head = model.heads[at]
        if isinstance(head, Calibration):
            changed[at] = replace(
                calibration, label=head.label, zero_shot=head.zero_shot, default=head.default
            )
        else:
            changed[at] = replace(calibration, label=head.name, zero_shot=head)
    calibrations = tuple(
        replace(head, default=points.get(head.label, head.default))
        for head in (dict(enumerate(card.calibrations)) | changed).values()
    )
    labels = [head.label for head in changed.values()]
    named = ", ".join(labels)
    where = f"{card.calibrated_on}; then on {len(data.valid):,} films of {data.name}, for {named}"
    card = replace(card, calibrated_on=where, calibrations=calibrations)
    return replace(model.bundle, card=card), [head for head in calibrations if head.label in labels]
