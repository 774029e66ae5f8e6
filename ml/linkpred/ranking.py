"""Filtered ranks in both directions, with ties at their mean."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Ints

Scorer = Callable[[Ints, Ints], NDArray[np.float32]]
"""heads, relations: (batch,) -> (batch, entities)"""

BATCH = 32


@dataclass(frozen=True)
class Metrics:
    mean_rank: float
    mrr: float
    hits_at_10: float

    def __str__(self) -> str:
        return f"Hits@10 {self.hits_at_10:.3f}, MRR {self.mrr:.3f}, MR {self.mean_rank:.1f}"


def ranks(scorer: Scorer, triples: Ints, truth: GraphIndex) -> NDArray[np.float64]:
    """The tails' ranks, then the heads'. Other answers that `truth` holds are not rivals."""
    queries = truth.vocabulary.both_ways(triples)
    found = []
    for start in range(0, len(queries), BATCH):
        heads, relations, tails = queries[start : start + BATCH].T
        scores = scorer(heads, relations)
        if np.isnan(scores).any():
            raise FloatingPointError("the model gave a score that is not a number")
        rows = np.arange(len(tails))
        rivals = ~truth.known(heads, relations)
        rivals[rows, tails] = False
        own = scores[rows, tails, None]
        found.append(1 + ((scores > own) & rivals).sum(1) + ((scores == own) & rivals).sum(1) / 2)
    return np.concatenate(found)


def evaluate(scorer: Scorer, triples: Ints, truth: GraphIndex) -> Metrics:
    found = ranks(scorer, triples, truth)
    return Metrics(float(found.mean()), float((1 / found).mean()), float((found <= 10).mean()))
