"""What the graph says about a query's head: its tree, and its peers."""

from dataclasses import dataclass, fields

import numpy as np

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.peers import Floats, Peers
from ml.linkpred.triples import Ints

BRANCHES = 6
LEAVES = 8


@dataclass(frozen=True)
class Queries:
    heads: Ints
    relations: Ints
    branches: Ints
    """(batch, branches): the head's relations, `is_a` among them."""
    leaves: Ints
    """(batch, branches, leaves): the entities at their ends."""
    peers: Ints
    likeness: Floats
    """(batch, peers)"""

    def take(self, rows: list[int]) -> "Queries":
        """A copy of some rows."""
        return Queries(*(getattr(self, field.name)[rows] for field in fields(self)))


class Neighbourhoods:
    def __init__(self, index: GraphIndex) -> None:
        self.index = index
        self.peers = Peers(index)

    def queries(self, heads: Ints, relations: Ints, hidden: Ints | None = None) -> Queries:
        """In training, `hidden` holds the tails being predicted, which the model must not see."""
        hidden = np.full_like(heads, NONE) if hidden is None else hidden
        return Queries(
            heads,
            relations,
            *self._trees(heads, relations, hidden),
            *self.peers.find(heads, relations, hidden),
        )

    def _trees(self, heads: Ints, relations: Ints, hidden: Ints) -> tuple[Ints, Ints]:
        index = self.index
        every = np.arange(index.vocabulary.directions)
        asked = every == relations[:, None]
        degrees = index.degree(heads[:, None], every)
        # The asked relation comes first, then the narrowest, as those say most about a head.
        order = np.where(asked, -1, np.where(degrees > 0, degrees, index.size + 1))
        branches = order.argsort(axis=1, kind="stable")[:, :BRANCHES]

        counts = np.take_along_axis(degrees, branches, axis=1)[..., None]
        starts = index.tails.indptr[index.row(heads[:, None], branches)][..., None]
        slots = np.arange(LEAVES + 1)  # one spare, so that a hidden leaf leaves no gap
        spread = slots * np.maximum(counts, len(slots)) // len(slots)
        leaves = index.tails.indices.take(starts + spread, mode="clip").astype(np.int64)
        leaves[slots >= counts] = NONE
        leaves[leaves == heads[:, None, None]] = NONE
        leaves[:, 0][leaves[:, 0] == hidden[:, None]] = NONE
        packed = (leaves == NONE).argsort(axis=-1, kind="stable")[..., :LEAVES]
        return branches, np.take_along_axis(leaves, packed, axis=-1)
