"""The first stage's logit is a weighted sum of signals: the vectors' logit, and counts' logs."""

from typing import TYPE_CHECKING

import numpy as np

from ml.ahtm.evidence import Count
from ml.linkpred.triples import Floats

if TYPE_CHECKING:
    from torch import Tensor

# A count is read twice where "any at all" and "how many" say different things.
_LOGS = (
    # count, what is added before the log, first weight
    (Count.CLOSENESS, 1e-9, 0.1),
    (Count.CLOSENESS, 1e-5, 0.2),
    (Count.HEAD_VOTE, 1e-4, 0.1),
    (Count.HEAD_VOTE, 1e-2, 0.2),
    (Count.WIDE_HEAD_VOTE, 0.1, 0),
    (Count.HEAD_NAME_VOTE, 1e-2, 0.1),
    (Count.TAIL_VOTE, 1e-3, 0.1),
    (Count.TAIL_VOTE, 3e-2, 0),
    (Count.WIDE_TAIL_VOTE, 0.1, 0),
    (Count.TAIL_NAME_VOTE, 1e-2, 0.1),
    (Count.ELECTORATE, 1e-2, 0),
    (Count.NAME_LIKENESS, 0.2, 0),
    (Count.POPULARITY, 1e-2, 0.1),
    (Count.POPULARITY, 2, 0),
    (Count.DEGREE, 1e-2, 0),
    (Count.DEGREE, 2, 0),
    (Count.IS_HEAD, 1e-2, -1),
)
FIRST_WEIGHTS = np.array([0.6, *(weight for _, _, weight in _LOGS)], np.float32)
SIGNALS = len(FIRST_WEIGHTS)


def signals(logits: Floats, counts: Floats) -> Floats:
    """(batch, tails), (batch, counts, tails) -> (batch, signals, tails)"""
    found = np.empty((len(logits), SIGNALS, logits.shape[1]), np.float32)
    found[:, 0] = logits
    for at, (count, floor, _) in enumerate(_LOGS, 1):
        np.log(counts[:, count] + np.float32(floor), out=found[:, at])
    return found


def mixed[Array: (Floats, Tensor)](found: Array, weights: Array) -> Array:
    """(batch, signals, tails), (batch, signals) -> (batch, tails)"""
    return (weights[:, None] @ found)[:, 0]
