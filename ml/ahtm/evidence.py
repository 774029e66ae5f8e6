"""What the graph says about a query: of every entity in counts, and of a shortlist in detail."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ml.linkpred import likeness
from ml.linkpred.index import NONE, GraphIndex, entries
from ml.linkpred.peers import Peers, Votes
from ml.linkpred.triples import Floats, Ints, Mask
from ml.linkpred.walks import Paths, Walks

BRANCHES = 4
LEAVES = 6


class Count(IntEnum):
    """Of a candidate tail."""

    CLOSENESS = 0
    # Votes by entities with links like the head's, cubed and not, and by those with a like name.
    HEAD_VOTE = 1
    WIDE_HEAD_VOTE = 2
    HEAD_NAME_VOTE = 3
    # The same, by entities like the candidate.
    TAIL_VOTE = 4
    WIDE_TAIL_VOTE = 5
    TAIL_NAME_VOTE = 6
    ELECTORATE = 7
    """What `TAIL_VOTE` would be if all of the candidate's peers voted."""
    NAME_LIKENESS = 8
    POPULARITY = 9
    DEGREE = 10
    IS_HEAD = 11


BY_HEADS = Count.HEAD_VOTE, Count.WIDE_HEAD_VOTE, Count.HEAD_NAME_VOTE
BY_TAILS = Count.TAIL_VOTE, Count.WIDE_TAIL_VOTE, Count.TAIL_NAME_VOTE


@dataclass(frozen=True)
class Case:
    """A batch of queries, with all that the second stage reads of the graph."""

    heads: Ints
    relations: Ints
    head_degrees: Floats
    """(batch, 2): the head's edges of the asked relation, and of any."""
    branches: Ints
    """(batch, branches): the head's relations."""
    leaves: Ints
    """(batch, branches, leaves): entities at their ends, padded with `NONE`."""
    candidates: Ints
    present: Mask
    """(batch, candidates): false for padding, which is scored but sways no other candidate."""
    counts: Floats
    """(batch, counts, candidates)"""
    paths: Paths
    beyond: Floats
    """(batch,): the first stage's log odds that the answer is not on the shortlist."""


class Evidence:
    def __init__(self, index: GraphIndex) -> None:
        self.index = index
        self.walks = Walks(index)
        self._peers = Peers(index, likeness.by_links(index))
        self._namesakes = Peers(index, likeness.by_names(index.vocabulary.names))
        self._electorates = self._peers.likeness.power(3).sum(1)

    def ballots(self, heads: Ints, relations: Ints) -> dict[Count, Votes]:
        found: dict[Count, Votes] = {}
        for side, poll in ((BY_HEADS, Peers.of_heads), (BY_TAILS, Peers.of_tails)):
            alike, named = (poll(who, heads, relations) for who in (self._peers, self._namesakes))
            found.update(zip(side, (alike.cubed(), alike, named.cubed()), strict=True))
        return found

    def counts(self, heads: Ints, relations: Ints) -> Floats:
        """(batch, counts, entities)"""
        index, shape = self.index, (len(heads), self.index.size)
        counts = np.zeros((len(heads), len(Count), index.size), np.float32)
        distinct, each = np.unique(heads, return_inverse=True)
        counts[:, Count.CLOSENESS] = self.walks.closeness(distinct)[each]
        for count, votes in self.ballots(heads, relations).items():
            counts[:, count] = votes.tally(*shape)
        for count, table, keys in (
            (Count.NAME_LIKENESS, self._namesakes.likeness, heads),
            (Count.POPULARITY, index.popularity, relations),
        ):
            rows, at = entries(table, keys)
            counts[rows, count, table.indices[at]] = table.data[at]
        counts[:, Count.ELECTORATE] = self._electorates
        counts[:, Count.DEGREE] = index.degrees
        counts[np.arange(len(heads)), Count.IS_HEAD, heads] = 1
        return counts

    def head_degrees(self, heads: Ints, relations: Ints) -> Floats:
        degrees = self.index.degree(heads, relations), self.index.degrees[heads]
        return np.stack(degrees, 1, dtype=np.float32)

    def trees(self, heads: Ints, relations: Ints) -> tuple[Ints, Ints]:
        """The asked relation comes first, then the narrowest, as those say most about a head."""
        index = self.index
        every = np.arange(index.vocabulary.directions)
        degrees = index.degree(heads[:, None], every)
        order = np.where(degrees > 0, degrees, index.size + 1)
        order[np.arange(len(heads)), relations] = 0
        # With fewer relations than branches, the last ones repeat.
        branches = order.argsort(1, kind="stable").take(range(BRANCHES), 1, mode="clip")

        counts = np.take_along_axis(degrees, branches, 1)[..., None]
        starts = index.answers.indptr[index.row(heads[:, None], branches)][..., None]
        slots = np.arange(LEAVES)
        spread = slots * np.maximum(counts, LEAVES) // LEAVES
        leaves = index.answers.indices.take(starts + spread, mode="clip").astype(np.int64)
        return branches, np.where(slots < counts, leaves, NONE)
