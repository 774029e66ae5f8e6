import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ml.linkpred.triples import Ints, Vocabulary

NONE = -1
"""Pads arrays of entities and relations."""


class GraphIndex:
    """Triples read both ways, arranged for look-ups by the batch."""

    def __init__(self, vocabulary: Vocabulary, triples: Ints) -> None:
        self.vocabulary = vocabulary
        self.triples = triples
        self.size = len(vocabulary.entities)
        self.edges = vocabulary.both_ways(triples)
        heads, relations, tails = self.edges.T
        self.tails = sparse.csr_array(
            (np.ones(len(tails), np.float32), (self.row(heads, relations), tails)),
            shape=(self.size * vocabulary.directions, self.size),
        )
        """Row `row(head, relation)` marks that query's tails."""
        self._pairs, first = np.unique(heads * self.size + tails, return_index=True)
        self._pair_relations = relations[first]

    def row(self, heads: Ints, relations: Ints) -> Ints:
        return heads * self.vocabulary.directions + relations

    def degree(self, heads: Ints, relations: Ints) -> Ints:
        rows = self.row(heads, relations)
        return (self.tails.indptr[rows + 1] - self.tails.indptr[rows]).astype(np.int64)

    def known(self, heads: Ints, relations: Ints) -> NDArray[np.bool_]:
        """(batch,) -> (batch, entities)"""
        return self.tails[self.row(heads, relations)].astype(bool).toarray()

    def holds(self, heads: Ints, relations: Ints, tails: Ints) -> NDArray[np.bool_]:
        """Whether each triple is there. The arguments broadcast, and `NONE` heads hold nothing."""
        rows, tails = np.broadcast_arrays(self.row(heads.clip(0), relations), tails)
        return (self.tails[rows.ravel(), tails.ravel()] > 0).reshape(rows.shape) & (heads != NONE)

    def relation_between(self, heads: Ints, tails: Ints) -> Ints:
        """One relation that joins each pair, or `NONE`. The arguments broadcast."""
        pairs = heads * self.size + tails
        at = np.searchsorted(self._pairs, pairs).clip(max=len(self._pairs) - 1)
        return np.where(self._pairs[at] == pairs, self._pair_relations[at], NONE)
