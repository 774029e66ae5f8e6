"""Turn logits into probabilities, and choose each finding's threshold."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from ml.vision.heads import Floats, Trained
from ml.vision.metrics import auroc
from ml.vision.nih import LABELS, Film, label_matrix
from ml.vision.sampling import sampling_offsets

SPECIFICITY = 0.93
SLOPE_PRIOR = 10.0  # holds the slope near 1 where a label has only a few positives


def calibrate(logits: Floats, films: list[Film]) -> tuple[Trained, ...]:
    """logits: (films, labels), of films that the network was not trained on."""
    truths = label_matrix(films).T
    offsets = sampling_offsets(films, np.ones(len(films))).T
    patients = [film.patient for film in films]
    return tuple(
        _calibrate(*columns, patients)
        for columns in zip(LABELS, logits.T, truths, offsets, strict=True)
    )


def _calibrate(
    label: str,
    logits: Floats,
    truth: NDArray[np.bool_],
    offsets: NDArray[np.float64],
    patients: list[str],
) -> Trained:
    def loss(line: NDArray[np.float64]) -> float:
        fitted = line[0] * logits + line[1] + offsets
        return (np.logaddexp(0, fitted) - truth * fitted).sum() + SLOPE_PRIOR * (line[0] - 1) ** 2

    slope, intercept = minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.round(4)
    probabilities = expit(slope * logits + intercept)
    threshold = round(float(np.quantile(probabilities[~truth], SPECIFICITY)), 5)
    area = auroc(truth, logits, patients)
    return Trained(
        label=label,
        slope=float(slope),
        intercept=float(intercept),
        threshold=threshold,
        sensitivity=round(float((probabilities[truth] >= threshold).mean()), 3),
        specificity=round(float((probabilities[~truth] < threshold).mean()), 3),
        auroc=round(area.value, 3),
        beats_chance=area.low > 0.5,
    )
