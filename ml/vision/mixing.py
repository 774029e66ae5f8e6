"""HeteroKG's third stage: every finding's logit and map, from those of the trained classifiers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ml.vision.bundle import Bundle
from ml.vision.card import ZeroShot
from ml.vision.runtime import Floats
from ml.vision.zones import ZONES, coverage

RIDGE = 1.0  # chosen by hiding each of the paper's ten seen findings, on validation films
LEAST_SHARE = 1e-4  # of the odds, in a site; the reference films' shares are kept no finer


class Mixer:
    def __init__(self, findings: Sequence[str | ZeroShot], bundle: Bundle) -> None:
        """A finding is a trained label, or a mix of them."""
        labels, reference = bundle.card.labels, bundle.reference.logits
        # A share is of a classifier scaled to unit spread, so that none dominates by scale alone.
        spread = reference.std(0)
        self._weights = np.zeros((len(findings), len(labels)), np.float32)
        self._zones = np.ones((len(findings), len(ZONES)), np.float32)
        for row, finding in enumerate(findings):
            if isinstance(finding, str):
                self._weights[row, labels.index(finding)] = 1
                continue
            given = {part.label: part.share for part in finding.ingredients}
            shares = np.array([given.get(label, 0) for label in labels])
            self._weights[row] = (shares + residual(shares, reference)) / spread
            if finding.site:
                self._zones[row] = np.isin(ZONES, finding.site.zones)
        # What speaks for a finding has a place. What speaks against it may lie anywhere.
        self._in_favour = self._weights.clip(0)

    def logits(self, logits: Floats, zone_shares: Floats) -> Floats:
        """(..., labels) -> (..., findings). Only odds in a finding's site count for it."""
        inside = zone_shares @ self._zones.T / zone_shares.sum(-1, keepdims=True)
        lost = (np.log(inside.clip(LEAST_SHARE)) * self._in_favour.T).sum(-2)
        return logits @ self._weights.T + lost

    def maps(self, maps: Floats) -> Floats:
        """(labels, rows, columns) -> (findings, rows, columns)"""
        mixed = np.tensordot(self._in_favour, maps, 1)
        inside = np.tensordot(self._zones, coverage(maps.shape[-1]), 1)
        floor = mixed.min((1, 2), keepdims=True)
        return floor + inside * (mixed - floor)


def residual(shares: NDArray[np.floating], reference: Floats) -> NDArray[np.float64]:
    """(..., labels): what to add to `shares` of classifiers that are scaled to unit spread.

    All classifiers rise together on a sick chest, and so would any mix of them. So the shares are
    read as a finding's correlations with the classifiers, and a ridge regression gives the weights.
    `reference` is (films, labels).
    """
    correlations = np.atleast_2d(np.corrcoef(reference.T))
    ridged = (correlations + RIDGE * np.eye(len(correlations))) / (1 + RIDGE)
    return np.linalg.solve(ridged, shares.T).T - shares
