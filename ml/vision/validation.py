"""Calibrate a classifier's findings, zero-shot ones too, on a site's own labelled films."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ml.graph.snapshot import Snapshot
from ml.vision.bundle import Bundle
from ml.vision.calibration import calibrate, patient_counts
from ml.vision.card import Calibration
from ml.vision.data.films import DataSet, known_matrix, label_matrix
from ml.vision.model import VisionModel
from ml.vision.scoring import Scored

MIN_PATIENTS = 10, 20  # with a label, and without
TOO_FEW = "it needs {} patients with it, and {} without; {} and {} are known"


def unusable(model: VisionModel, data: DataSet, graph: Snapshot) -> dict[str, str]:
    """The labels that cannot be calibrated, each with the reason."""
    patients, reasons = np.array([film.patient for film in data.valid]), {}
    assessed = model.places(data.labels, graph)
    truths, known = label_matrix(data.valid, data.labels), known_matrix(data.valid, data.labels)
    for label, truth, rows in zip(data.labels, truths.T, known.T, strict=True):
        counts = patient_counts(truth[rows], patients[rows])
        if label not in assessed:
            reasons[label] = "the classifier does not assess it"
        elif np.less(counts, MIN_PATIENTS).any():
            reasons[label] = TOO_FEW.format(*MIN_PATIENTS, *counts)
    return reasons


def chosen_by_flags(
    model: VisionModel, data: DataSet, scored: Scored, graph: Snapshot
) -> list[str]:
    """The partial labels that are known to be absent mostly where the classifier flags them.

    Clinicians reject false alarms, and pass over the rest. A threshold that clears most of such
    films is far above one that clears most of a hospital's.
    """
    flags = model.scores(scored.logits)[1]
    absent = known_matrix(data.valid, data.labels) & ~label_matrix(data.valid, data.labels)
    places = model.places(data.labels, graph)
    return [
        label
        for label, rows in zip(data.labels, absent.T, strict=True)
        if label in data.partial and flags[rows, places[label]].mean() > 0.5
    ]


def recalibrated(
    model: VisionModel, data: DataSet, scored: Scored, graph: Snapshot, points: Mapping[str, int]
) -> tuple[Bundle, list[Calibration]]:
    """The same network with new calibrations for the labels of `data`, and those calibrations.

    The thresholds that an admin chose, `points`, become the defaults.
    """
    places = model.places(data.labels, graph)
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
