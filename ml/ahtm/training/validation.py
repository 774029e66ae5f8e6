"""What the held-out triples are used for, once the weights are settled."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from ml.ahtm.confidence import Calibration, log_odds
from ml.ahtm.first_stage import best_of
from ml.ahtm.predictor import Predictor
from ml.ahtm.training.questions import Questions
from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import Metrics, ranks
from ml.linkpred.triples import Floats, Ints, Mask

TOP = 5
CHUNK = 64
CHUNKS = 40
PRIOR = 2.0  # pulls a calibration on few triples towards the model's own odds


def outcomes(predictor: Predictor, asked: Iterable[Questions]) -> tuple[Floats, Mask]:
    """The log odds of each query's best tails, and which of those are answers."""
    odds, right = [], []
    for each in asked:
        logits = predictor.scores(each.heads, each.relations)
        best = best_of(logits, TOP)
        odds.append(log_odds(logits, best).ravel())
        right.append(np.take_along_axis(each.answers, best, 1).ravel())
    return np.concatenate(odds), np.concatenate(right)


def calibrated(odds: Floats, right: Mask) -> Calibration:
    """Platt's scaling."""

    def loss(line: NDArray[np.float64]) -> float:
        fitted = line[0] * odds + line[1]
        prior = PRIOR * ((line[0] - 1) ** 2 + line[1] ** 2)
        return (np.logaddexp(0, fitted) - right * fitted).sum() + prior

    return Calibration(*minimize(loss, [1.0, 0.0], bounds=[(0.05, None), (None, None)]).x.tolist())


def compared(
    predictors: Sequence[Predictor], triples: Ints, truth: GraphIndex, phase: Iterator[float]
) -> list[Metrics]:
    """Each on the same triples: the first ones, for as long as the phase lasts."""
    found = [
        [ranks(each.scores, triples[start : start + CHUNK], truth) for each in predictors]
        for start, _ in zip(range(0, len(triples), CHUNK), phase, strict=False)
    ]
    return [Metrics.of(each) for each in np.concatenate(found, -1)]
