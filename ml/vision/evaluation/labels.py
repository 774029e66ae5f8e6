"""Against the label file: accuracy, calibration, flags on normal films, and groups of patients."""

from collections.abc import Iterator

import numpy as np

from ml.graph.snapshot import Snapshot
from ml.markdown import table
from ml.vision.calibration import natural_weights, reliability
from ml.vision.data.films import DataError, DataSet, known_matrix, label_matrix
from ml.vision.data.sampling import sampling_offsets
from ml.vision.metrics import Truth, auroc, mean_auroc, measurable
from ml.vision.model import VisionModel
from ml.vision.scoring import Scored


def report(model: VisionModel, data: DataSet, scored: Scored, graph: Snapshot) -> Iterator[str]:
    data = data.known_enough("test")
    lacking = data.lacking_examples("test")
    places = model.places((label for label in data.labels if label not in lacking), graph)
    if not places:
        raise DataError("the test films have no label that the classifier assesses")
    data, columns = data.keeping(places), list(places.values())
    truth, known = label_matrix(data.test, data.labels), known_matrix(data.test, data.labels)
    patients = np.array([film.patient for film in data.test])
    all_scores, all_flags = model.scores(scored.logits)
    logits, scores, flags = scored.logits[:, columns], all_scores[:, columns], all_flags[:, columns]

    def of_label(at: int) -> tuple[object, ...]:
        rows = known[:, at]
        has, flag = truth[rows, at], flags[rows, at]
        positives = has.sum() if rows.all() else f"{has.sum()} of {rows.sum()} known"
        area = auroc(has, logits[rows, at], patients[rows])
        return positives, area, _rate(flag[has]), _rate(~flag[~has])

    def of_group(rows: Truth) -> tuple[object, ...]:
        usable = measurable(truth[rows], known[rows])
        if not usable.any():
            return rows.sum(), 0, ""
        cells = np.ix_(rows, usable)
        area = mean_auroc(truth[cells], logits[cells], known[cells], patients[rows])
        return rows.sum(), usable.sum(), area

    yield from table(
        ("Label", "Positives", "AUROC (95% interval)", "Sensitivity", "Specificity"),
        ((label, *of_label(at)) for at, label in enumerate(places)),
    )
    abnormal = np.array([bool(film.labels) for film in data.test])
    groups = {"All": np.ones_like(abnormal), "Without normal films": abnormal}
    for kind in ("Sex", "Age", "View"):
        values = np.array([film.groups.get(kind, "") for film in data.test])
        groups |= {f"{kind} {value}": values == value for value in np.unique(values) if value}
    yield from table(
        ("Films", "Count", "Labels", "Mean AUROC (95% interval)"),
        ((name, *of_group(rows)) for name, rows in groups.items()),
    )

    calibrated = np.array(columns) < len(model.calibrated)
    if calibrated.any():
        alike = np.ones(len(truth))
        offsets = sampling_offsets(truth, scored.resolution, alike, data.prevalence, known)
        pooled, weights = calibrated & known, natural_weights(truth, offsets)
        bins = reliability(scores[pooled], truth[pooled], weights[pooled])
        yield from table(("Mean probability", "Observed, at natural prevalence"), bins)
    normal = np.array([not (film.labels or film.unknown) for film in data.test])
    if normal.any():
        counts = all_flags[normal].sum(1)
        zero_shot = all_flags[normal, len(model.calibrated) :].sum(1).mean()
        yield (
            f"A normal film gets {counts.mean():.2f} flags on average, {zero_shot:.2f} of them "
            f"zero-shot, and {(counts == 0).mean():.0%} get none.\n"
        )


def _rate(events: Truth) -> str:
    return f"{events.mean():.2f}"
