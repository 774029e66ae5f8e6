"""Votes on a link by entities that are like its ends: a baseline, and part of AHTM's evidence."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ml.linkpred.index import GraphIndex, entries
from ml.linkpred.triples import Floats, Ints


@dataclass(frozen=True)
class Votes:
    """One entry for each vote, in a batch of queries."""

    queries: Ints
    tails: Ints
    voters: Ints
    weights: Floats

    def cubed(self) -> Votes:
        """So that the closest few decide."""
        return replace(self, weights=self.weights * self.weights * self.weights)

    def tally(self, batch: int, entities: int) -> Floats:
        total = np.zeros(batch * entities, np.float32)
        np.add.at(total, self.queries * entities + self.tails, self.weights)
        return total.reshape(batch, entities)


class Peers:
    """A vote weighs as much as its voter is alike."""

    def __init__(self, index: GraphIndex, likeness: sparse.csr_array) -> None:
        self.index, self.likeness = index, likeness
        self._liked_by = likeness.T.tocsr()

    def of_heads(self, heads: Ints, relations: Ints) -> Votes:
        """Entities like the head vote for the tails that they have."""
        queries, at = entries(self.likeness, heads)
        voters = self.likeness.indices[at].astype(np.int64)
        by, tails = self.index.tails(voters, relations[queries])
        return Votes(queries[by], tails, voters[by], self.likeness.data[at][by])

    def of_tails(self, heads: Ints, relations: Ints) -> Votes:
        """The tails that the head has vote for the entities that they are peers of."""
        queries, voters = self.index.tails(heads, relations)
        by, at = entries(self._liked_by, voters)
        tails = self._liked_by.indices[at].astype(np.int64)
        return Votes(queries[by], tails, voters[by], self._liked_by.data[at])
