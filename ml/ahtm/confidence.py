"""How often a link that scored as high turned out to be one that was hidden from the model."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from ml.linkpred.triples import Floats, Ints


@dataclass(frozen=True)
class Calibration:
    slope: float = 1
    intercept: float = 0

    def __call__(self, log_odds: Floats) -> Floats:
        return expit(self.slope * log_odds + self.intercept)


def log_odds(logits: Floats, tails: Ints) -> Floats:
    """(batch, entities), (batch, tails): each tail against all others of its query."""
    weights = np.exp(logits - np.nan_to_num(logits.max(1, keepdims=True), neginf=0))
    own = np.take_along_axis(weights, tails, 1)
    rest = weights.sum(1, keepdims=True) - own
    return np.log(own.clip(1e-12)) - np.log(rest.clip(1e-3))
