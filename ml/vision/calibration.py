"""Turn logits into probabilities, and lay out each finding's operating points."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from ml.vision.card import Calibration, Point
from ml.vision.data.films import DataSet, Film, known_matrix, label_matrix
from ml.vision.data.sampling import sampling_offsets
from ml.vision.metrics import Truth, Weights, auroc
from ml.vision.runtime import Floats

SPECIFICITIES = (*range(5, 80, 5), *range(80, 100), 99.5)  # per cent
DEFAULT_SPECIFICITY = 95
SLOPE_PRIOR = 10.0  # holds the slope near 1 where a label has only a few positives
BINS = (0, 0.5, 0.75, 0.9, 0.97, 1)  # quantiles: most films score near zero


def calibrate(
    logits: Floats, films: list[Film], resolution: NDArray[np.int64], data: DataSet
) -> tuple[Calibration, ...]:
    """logits: (films, labels of `data`), of films that the network was not trained on."""
    truth, known = label_matrix(films, data.labels), known_matrix(films, data.labels)
    offsets = sampling_offsets(truth, resolution, np.ones(len(films)), data.prevalence, known)
    patients = np.array([film.patient for film in films])
    columns = zip(data.prevalence.items(), logits.T, truth.T, offsets.T, known.T, strict=True)
    return tuple(
        _calibrate(label, prevalence, logit[rows], has[rows], offset[rows], patients[rows])
        for (label, prevalence), logit, has, offset, rows in columns
    )


def _calibrate(
    label: str,
    prevalence: float,
    logits: Floats,
    truth: Truth,
    offsets: Weights,
    patients: NDArray[np.str_],
) -> Calibration:
    def loss(line: NDArray[np.float64]) -> float:
        fitted = line[0] * logits + line[1] + offsets
        return (np.logaddexp(0, fitted) - truth * fitted).sum() + SLOPE_PRIOR * (line[0] - 1) ** 2

    slope, intercept = minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.round(4)
    probabilities = expit(slope * logits + intercept).round(6)
    # Just above the quantile, so that negatives tied with it stay unflagged.
    thresholds = np.percentile(probabilities[~truth], SPECIFICITIES).round(6) + 1e-6
    area = auroc(truth, logits, patients)
    return Calibration(
        label=label,
        prevalence=round(prevalence, 6),
        slope=float(slope),
        intercept=float(intercept),
        positives=int(truth.sum()),
        auroc=(round(area.value, 3), round(area.low, 3), round(area.high, 3)),
        beats_chance=bool(area.low > 0.5 and area.value > _by_luck(truth, patients)),
        curve=tuple(_point(round(at, 6), probabilities, truth) for at in thresholds.tolist()),
        default=SPECIFICITIES.index(DEFAULT_SPECIFICITY),
        reliability=reliability(probabilities, truth, natural_weights(truth, offsets)),
    )


def patient_counts(truth: Truth, patients: NDArray[np.str_]) -> tuple[int, int]:
    """With the label, and without."""
    return len(set(patients[truth])), len(set(patients[~truth]))


def _by_luck(truth: Truth, patients: NDArray[np.str_]) -> float:
    """The AUROC that random scores pass one time in forty (Mann and Whitney).

    With a handful of positives, a resampled interval is too narrow to tell.
    """
    ill, well = patient_counts(truth, patients)
    return 0.5 + 1.96 * np.sqrt((ill + well + 1) / (12 * ill * well))


def natural_weights(truth: Truth, offsets: Weights) -> Weights:
    """Weights under which a sample has its label's natural prevalence."""
    return np.where(truth, np.exp(-offsets), 1)


def reliability(
    probabilities: NDArray[np.floating], truth: Truth, weights: Weights
) -> tuple[tuple[float, float], ...]:
    bins = np.digitize(probabilities, np.quantile(probabilities, BINS[1:-1]))
    pairs = (
        np.average([probabilities[rows], truth[rows]], 1, weights[rows]).round(4).tolist()
        for rows in (bins == each for each in np.unique(bins))
    )
    return tuple((predicted, observed) for predicted, observed in pairs)


def _point(threshold: float, probabilities: NDArray[np.floating], truth: Truth) -> Point:
    flagged = probabilities >= threshold
    rates = flagged[truth].mean(), 1 - flagged[~truth].mean()
    return Point(threshold, *(round(float(rate), 3) for rate in rates))
