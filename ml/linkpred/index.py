from collections.abc import Iterator

import numpy as np
from scipy import sparse

from ml.linkpred.triples import Ints, Vocabulary

NONE = -1
"""Pads arrays of entities and relations."""

CELLS = 500_000  # scores in a batch; more would leave the processor's cache


class GraphIndex:
    """Triples read both ways, arranged for look-ups by the batch."""

    def __init__(self, vocabulary: Vocabulary, triples: Ints) -> None:
        self.vocabulary = vocabulary
        self.triples = triples
        self.size = len(vocabulary.entities)
        self.edges = vocabulary.both_ways(triples)
        heads, relations, tails = self.edges.T
        keys, rows = np.unique(self._key(heads, relations), return_inverse=True)
        self.queries = np.column_stack(np.divmod(keys, vocabulary.directions))
        """Each (head, relation) that has a tail."""
        self._keys = np.append(keys, np.iinfo(np.int64).max)
        self.answers = marks(rows, tails, (len(self._keys), self.size))
        """Row `row(head, relation)` marks that query's tails. The last row is empty."""
        self.degrees = np.bincount(heads, minlength=self.size)
        self.popularity = marks(relations, tails, (vocabulary.directions, self.size))
        """How many heads each relation joins to each tail."""

    def row(self, heads: Ints, relations: Ints) -> Ints:
        """The arguments broadcast, and a `NONE` head has no tails."""
        keys = self._key(heads, relations)
        rows = np.searchsorted(self._keys, keys)
        return np.where(self._keys[rows] == keys, rows, len(self._keys) - 1)

    def degree(self, heads: Ints, relations: Ints) -> Ints:
        rows = self.row(heads, relations)
        return (self.answers.indptr[rows + 1] - self.answers.indptr[rows]).astype(np.int64)

    def tails(self, heads: Ints, relations: Ints) -> tuple[Ints, Ints]:
        """Every answer of a batch of queries, as the query's position and the tail."""
        positions, at = entries(self.answers, self.row(heads, relations))
        return positions, self.answers.indices[at].astype(np.int64)

    def batches(self, count: int) -> Iterator[slice]:
        """Of queries that each take a score for every entity."""
        size = min(max(CELLS // self.size, 8), 32)
        return (slice(start, start + size) for start in range(0, count, size))

    def _key(self, heads: Ints, relations: Ints) -> Ints:
        return heads * self.vocabulary.directions + relations


def marks(rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape)


def entries(matrix: sparse.csr_array, rows: Ints) -> tuple[Ints, Ints]:
    """For each entry in `rows`: which of them it is in, and its place in the matrix's arrays.

    SciPy's own indexing takes many times as long for a few rows.
    """
    starts = matrix.indptr[rows]
    counts = matrix.indptr[rows + 1] - starts
    positions = np.repeat(np.arange(len(rows)), counts)
    return positions, np.arange(len(positions)) + (starts - counts.cumsum() + counts)[positions]
