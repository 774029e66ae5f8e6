"""HeteroKG's third stage: every finding's logit and map, from those of the trained classifiers."""

from collections.abc import Sequence

import numpy as np

from ml.vision.card import ZeroShot
from ml.vision.runtime import Floats
from ml.vision.zones import ZONES, coverage

LEAST_SHARE = 1e-4  # of the odds, in a site; the reference films' shares are kept no finer
FAINT = 0.01  # the heat of a site in which nothing stands out


class Mixer:
    def __init__(
        self, findings: Sequence[str | ZeroShot], labels: Sequence[str], reference: Floats
    ) -> None:
        """A finding is one of the `labels`, or a mix of them. `reference` is (films, labels)."""
        spread = reference.std(0)
        self._weights = np.zeros((len(findings), len(labels)), np.float32)
        self._zones = np.ones((len(findings), len(ZONES)), np.float32)
        for row, finding in enumerate(findings):
            if isinstance(finding, str):
                self._weights[row, labels.index(finding)] = 1
                continue
            # A share is of a classifier at unit spread, so that none dominates by scale alone.
            for part in finding.ingredients:
                at = labels.index(part.label)
                self._weights[row, at] = part.share / spread[at]
            if finding.site:
                self._zones[row] = np.isin(ZONES, finding.site.zones)
        # What speaks for a finding has a place. What speaks against it may lie anywhere.
        self.in_favour = self._weights.clip(0)

    def logits(self, logits: Floats, zone_shares: Floats) -> Floats:
        """(..., labels) -> (..., findings). Only odds in a finding's site count for it."""
        inside = zone_shares @ self._zones.T / zone_shares.sum(-1, keepdims=True)
        lost = (np.log(inside.clip(LEAST_SHARE)) * self.in_favour.T).sum(-2)
        return logits @ self._weights.T + lost

    def maps(self, maps: Floats) -> Floats:
        """(labels, rows, columns) -> (findings, rows, columns)"""
        mixed, sited = np.tensordot(self.in_favour, maps, 1), ~self._zones.all(1)
        whole = mixed[sited]
        standing_out = (whole - whole.mean((1, 2), keepdims=True)).clip(0)
        standing_out += FAINT * (whole - whole.min((1, 2), keepdims=True))
        mixed[sited] = standing_out * np.tensordot(self._zones[sited], coverage(maps.shape[-1]), 1)
        return mixed
