"""What the graph says about a candidate tail: joint attention's context, and the explanation."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.ahtm.neighbourhood import LEAVES, Queries
from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Ints

PATHS = 4


@dataclass(frozen=True)
class Evidence:
    voters: NDArray[np.bool_]
    """(batch, candidates, peers): which peers have the link."""
    first: Ints
    via: Ints
    second: Ints
    """(batch, candidates, paths): head -first-> via -second-> candidate; `first` is padded.

    `second` is `NONE` where `via` is the candidate itself.
    """
    narrowness: NDArray[np.float32]
    """(batch, candidates, paths): 1 / sqrt(how many other ends the second step has)."""


def gather(index: GraphIndex, queries: Queries, candidates: Ints) -> Evidence:
    """candidates: (batch, candidates). Paths start along the tree, so they skip a hidden edge."""
    ends = candidates[:, :, None]
    via = queries.leaves.reshape(len(candidates), 1, -1)
    first = queries.branches.repeat(LEAVES, axis=1)[:, None]
    direct = via == ends
    second = np.where(direct, NONE, index.relation_between(via, ends))
    width = np.where(direct, 1, index.degree(via.clip(0), second.clip(0)).clip(1))
    narrowness = ((direct | (second != NONE)) / np.sqrt(width)).astype(np.float32)
    best = (-narrowness).argsort(axis=-1, kind="stable")[..., :PATHS]

    def pick(values: np.ndarray) -> np.ndarray:
        return np.take_along_axis(values, best, axis=-1)

    return Evidence(
        voters=index.holds(queries.peers[:, None], queries.relations[:, None, None], ends),
        first=np.where(pick(narrowness) > 0, pick(first), NONE),
        via=pick(via),
        second=pick(second),
        narrowness=pick(narrowness),
    )
