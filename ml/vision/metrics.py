"""Measures of a classifier, each with a 95% interval."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Truth = NDArray[np.bool_]
Weights = NDArray[np.float64]

RESAMPLES = 1000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f}-{self.high:.3f})"


def estimate(measure: Callable[[Weights], ArrayLike], patients: ArrayLike) -> Estimate:
    """`measure` takes (draws, films) weights, and gives a value for each draw.

    Patients are resampled, not films, because one patient's films are alike. Exponential weights
    (the Bayesian bootstrap) never leave a rare label without a positive.
    """
    _, patient = np.unique(patients, return_inverse=True)
    random = np.random.default_rng(0)
    draws = (random.exponential(size=(100, patient.max() + 1)) for _ in range(RESAMPLES // 100))
    resampled = np.concatenate([measure(weights[:, patient]) for weights in draws])
    (value,) = np.asarray(measure(np.ones((1, len(patient)))))
    return Estimate(float(value), *np.quantile(resampled, [0.025, 0.975]).tolist())


def auroc(truth: Truth, scores: NDArray[np.floating], patients: ArrayLike) -> Estimate:
    return estimate(lambda weights: areas(truth, scores, weights), patients)


def mean_auroc(
    truth: Truth, scores: NDArray[np.floating], known: Truth, patients: ArrayLike
) -> Estimate:
    """Over the columns of (films, labels), each on the films for which it is known."""

    def measure(weights: Weights) -> Weights:
        columns = zip(truth.T, scores.T, known.T, strict=True)
        return np.mean([areas(has[at], score[at], weights[:, at]) for has, score, at in columns], 0)

    return estimate(measure, patients)


def area(truth: Truth, scores: NDArray[np.floating]) -> float:
    return float(areas(truth, scores, np.ones((1, len(truth))))[0])


def areas(truth: Truth, scores: NDArray[np.floating], weights: Weights) -> Weights:
    """(draws,): AUROC, with ties counting half; for (films, labels), its mean over the labels.

    scikit-learn's takes one draw at a time, which makes an interval take a minute.
    """
    if not np.isfinite(scores).all():
        raise FloatingPointError("a score is not a number")
    if truth.ndim == 2:
        return np.mean([areas(*pair, weights) for pair in zip(truth.T, scores.T, strict=True)], 0)
    order = np.flatnonzero(~truth)[scores[~truth].argsort()]
    below = np.pad(weights[:, order].cumsum(1), ((0, 0), (1, 0)))
    left, right = (np.searchsorted(scores[order], scores[truth], end) for end in ("left", "right"))
    beaten = (weights[:, truth] * (below[:, left] + below[:, right]) / 2).sum(1)
    return beaten / (weights[:, truth].sum(1) * below[:, -1])


def measurable(truth: Truth, known: Truth | bool = True) -> Truth:
    """(labels,): which have both a positive and a negative film."""
    return np.asarray(truth.any(0) & (known & ~truth).any(0))


def top_k(truth: Truth, scores: NDArray[np.floating], k: int, weights: Weights) -> Weights:
    """(3, draws): overall precision, recall and F1 of each film's `k` highest scores."""
    hits = weights @ np.take_along_axis(truth, np.argsort(-scores, 1)[:, :k], 1).sum(1)
    precision, recall = hits / (k * weights.sum(1)), hits / (weights @ truth.sum(1))
    return np.stack([precision, recall, harmonic(precision, recall)])


def harmonic(one: Weights, other: Weights) -> Weights:
    return 2 * one * other / (one + other)
