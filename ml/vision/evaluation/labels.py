"""Against the label file: accuracy, calibration, flags on normal films, and groups of patients."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from ml.graph.snapshot import Snapshot
from ml.markdown import table
from ml.vision.calibration import natural_weights, reliability
from ml.vision.data.films import DataError, DataSet, label_matrix
from ml.vision.data.sampling import sampling_offsets
from ml.vision.metrics import Truth, auroc, measurable
from ml.vision.model import VisionModel
from ml.vision.scoring import Scored


def report(model: VisionModel, data: DataSet, scored: Scored, graph: Snapshot) -> Iterator[str]:
    present = measurable(label_matrix(data.test, data.labels))
    places = model.places(compress(data.labels, present), graph)
    if not places:
        raise DataError("the test films have no label that the classifier assesses")
    data, columns = data.keeping(places), list(places.values())
    truth, patients = label_matrix(data.test, data.labels), np.array([f.patient for f in data.test])
    all_scores, all_flags = model.scores(scored.logits)
    logits, scores, flags = scored.logits[:, columns], all_scores[:, columns], all_flags[:, columns]

    def mean_auroc(rows: Truth) -> tuple[object, ...]:
        usable = measurable(truth[rows])
        if not usable.any():
            return rows.sum(), 0, ""
        area = auroc(truth[rows][:, usable], logits[rows][:, usable], patients[rows])
        return rows.sum(), usable.sum(), area

    yield from table(
        ("Label", "Positives", "AUROC (95% interval)", "Sensitivity", "Specificity"),
        (
            (label, has.sum(), auroc(has, logit, patients), _rate(flag[has]), _rate(~flag[~has]))
            for label, has, logit, flag in zip(places, truth.T, logits.T, flags.T, strict=True)
        ),
    )
    abnormal = np.array([bool(film.labels) for film in data.test])
    groups = {"All": np.ones_like(abnormal), "Without normal films": abnormal}
    for kind in ("Sex", "Age", "View"):
        values = np.array([film.groups.get(kind, "") for film in data.test])
        groups |= {f"{kind} {value}": values == value for value in np.unique(values) if value}
    yield from table(
        ("Films", "Count", "Labels", "Mean AUROC (95% interval)"),
        ((name, *mean_auroc(rows)) for name, rows in groups.items()),
    )

    calibrated = np.array(columns) < len(model.calibrated)
    if calibrated.any():
        offsets = sampling_offsets(truth, scored.resolution, np.ones(len(truth)), data.prevalence)
        pooled, weights = np.broadcast_to(calibrated, truth.shape), natural_weights(truth, offsets)
        bins = reliability(scores[pooled], truth[pooled], weights[pooled])
        yield from table(("Mean probability", "Observed, at natural prevalence"), bins)
    if not abnormal.all():
        counts = all_flags[~abnormal].sum(1)
        zero_shot = all_flags[~abnormal, len(model.calibrated) :].sum(1).mean()
        yield (
            f"A normal film gets {counts.mean():.2f} flags on average, {zero_shot:.2f} of them "
            f"zero-shot, and {(counts == 0).mean():.0%} get none.\n"
        )


def _rate(events: Truth) -> str:
    return f"{events.mean():.2f}"
