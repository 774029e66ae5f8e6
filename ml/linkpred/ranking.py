"""The one evaluator: filtered ranks in both directions, with ties at their mean."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.linkpred.index import GraphIndex, marks
from ml.linkpred.triples import Floats, Ints

Scorer = Callable[[Ints, Ints], Floats]
"""heads, relations: (batch,) -> (batch, entities)"""


@dataclass(frozen=True)
class Metrics:
    queries: int
    mean_rank: float
    mrr: float
    hits_at_1: float
    hits_at_3: float
    hits_at_10: float

    @classmethod
    def of(cls, ranks: NDArray[np.float64]) -> Metrics:
        hits = (float((ranks <= top).mean()) for top in (1, 3, 10))
        return cls(ranks.size, float(ranks.mean()), float((1 / ranks).mean()), *hits)

    def __str__(self) -> str:
        hits = f"{self.hits_at_1:.3f}, {self.hits_at_3:.3f}, {self.hits_at_10:.3f}"
        return f"Hits@1, 3, 10: {hits}; MRR {self.mrr:.3f}; MR {self.mean_rank:.1f}"


@dataclass(frozen=True)
class Report:
    both: Metrics
    tails: Metrics
    heads: Metrics
    relations: dict[str, Metrics]
    """In both directions."""


def evaluate(scorer: Scorer, triples: Ints, truth: GraphIndex) -> Report:
    found, names = ranks(scorer, triples, truth), truth.vocabulary.relations
    relations = {
        names[relation]: Metrics.of(found[:, triples[:, 1] == relation])
        for relation in np.unique(triples[:, 1])
    }
    return Report(Metrics.of(found), Metrics.of(found[0]), Metrics.of(found[1]), relations)


def ranks(scorer: Scorer, triples: Ints, truth: GraphIndex) -> NDArray[np.float64]:
    """(2, triples): the tails' ranks, then the heads'.

    `truth` holds `triples`, and all others that are true: those are not rivals.
    """
    edges = truth.vocabulary.both_ways(triples)
    queries, asked = np.unique(edges[:, :2], axis=0, return_inverse=True)
    members = marks(asked, np.arange(len(edges)), (len(queries), len(edges)))
    found = np.empty(len(edges))
    for batch in truth.batches(len(queries)):
        heads, relations = queries[batch].T
        scores = np.array(scorer(heads, relations))
        if np.isnan(scores.min()):
            raise FloatingPointError("the model gave a score that is not a number")
        bounds = members.indptr[batch.start : batch.stop + 1]
        own = members.indices[bounds[0] : bounds[-1]]
        rows = asked[own] - batch.start
        values = scores[rows, edges[own, 2]]
        scores[truth.tails(heads, relations)] = np.nan  # which is neither above nor equal
        for edge, row, value in zip(own, rows, values, strict=True):
            above, level = (
                np.count_nonzero(x) for x in (scores[row] > value, scores[row] == value)
            )
            found[edge] = 1 + above + level / 2
    return found.reshape(2, -1)
