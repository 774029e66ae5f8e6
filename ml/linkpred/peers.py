"""Heads like this one, and their vote on its tails: a baseline, and part of AHTM's evidence."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Ints

Floats = NDArray[np.float32]

PEERS = 24


class Peers:
    """Likeness is the cosine between tf-idf vectors of the entities' (relation, tail) edges."""

    def __init__(self, index: GraphIndex) -> None:
        self.index = index
        heads, relations, tails = index.edges.T
        self._features, columns, counts = np.unique(
            index.row(tails, relations), return_inverse=True, return_counts=True
        )
        idf = np.log1p(index.size / counts).astype(np.float32)
        self._vectors = sparse.csr_array((idf[columns], (heads, columns)), (index.size, len(idf)))
        self._transposed = _unit_rows(self._vectors).T.tocsr()

    def find(self, heads: Ints, relations: Ints, hidden: Ints) -> tuple[Ints, Floats]:
        """The likest entities that have the relation, and their likeness: both (batch, peers).

        The edge to each `hidden` tail does not count, or the answer would choose its own voters.
        """
        vectors = self._vectors[heads]
        rows = np.repeat(np.arange(len(heads)), np.diff(vectors.indptr))
        vectors.data[self._features[vectors.indices] == self.index.row(hidden, relations)[rows]] = 0
        overlap = _unit_rows(vectors) @ self._transposed

        peers = np.full((len(heads), PEERS), NONE)
        likeness = np.zeros(peers.shape, np.float32)
        for row, (start, end) in enumerate(zip(overlap.indptr, overlap.indptr[1:], strict=False)):
            others, cosines = overlap.indices[start:end].astype(np.int64), overlap.data[start:end]
            fit = (others != heads[row]) & (self.index.degree(others, relations[row]) > 0)
            others, cosines = others[fit], cosines[fit]
            best = np.lexsort((others, -cosines))[:PEERS]
            peers[row, : len(best)], likeness[row, : len(best)] = others[best], cosines[best]
        return peers, likeness

    def vote(self, peers: Ints, likeness: Floats, relations: Ints) -> Floats:
        """(batch, entities): for each tail, the summed weight of the peers that have it."""
        tails = self.index.tails[self.index.row(peers.clip(0), relations[:, None]).ravel()]
        starts = np.arange(0, peers.size + 1, PEERS)
        weights = sparse.csr_array((vote_weight(likeness).ravel(), np.arange(peers.size), starts))
        return (weights @ tails).toarray()


def vote_weight(likeness: Floats) -> Floats:
    return likeness**3


def _unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    norms = np.sqrt(matrix.power(2).sum(axis=1)).clip(1e-9)
    return sparse.diags_array(1 / norms) @ matrix
