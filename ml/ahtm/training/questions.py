"""Triples that are kept from the vectors, so that the later steps learn on links new to them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Ints, Mask, TripleSet

SHARE = 0.1
MOST = 30_000


@dataclass(frozen=True)
class Questions:
    heads: Ints
    relations: Ints
    answers: Mask
    """(batch, entities)"""


def set_aside(data: TripleSet, random: np.random.Generator) -> tuple[Ints, Ints]:
    """The training triples as two parts: most of them, and those to ask about.

    Some data sets keep all that joins two entities in one split. The second part is drawn likewise,
    or the model would learn to lean on a link that is never there.
    """
    pairs, valid_pairs = (
        np.sort(triples[:, ::2], 1) @ [len(data.vocabulary.entities), 1]
        for triples in (data.train, data.valid)
    )
    _, groups, sizes = np.unique(pairs, return_inverse=True, return_counts=True)
    if np.isin(valid_pairs, pairs).mean() >= (sizes[groups] > 1).mean() / 4:
        groups = np.arange(len(pairs))
    lots = random.permutation(groups.max() + 1)[groups]
    asked = lots <= min(SHARE, MOST / len(pairs)) * lots.max()
    return data.train if asked.all() else data.train[~asked], data.train[asked]


def batch_size(index: GraphIndex) -> int:
    return min(max(2_000_000 // index.size, 4), 32)


def questions(asked: GraphIndex, random: np.random.Generator) -> Iterator[Questions]:
    """Each query of `asked` once, in random order."""
    queries = random.permutation(asked.queries)
    for start in range(0, len(queries), batch_size(asked)):
        heads, relations = queries[start : start + batch_size(asked)].T
        answers = np.zeros((len(heads), asked.size), bool)
        answers[asked.tails(heads, relations)] = True
        yield Questions(heads, relations, answers)


def batches_in(asked: GraphIndex, most_queries: float = np.inf) -> int:
    return max(1, int(np.ceil(min(len(asked.queries), most_queries) / batch_size(asked))))
