"""Parse the part of the graph that lies around the findings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Snapshot

HOPS = 5
# The paper's five. Each starts from all that those before it have reached.
RELATIONS = (
    Relation.IS_A,
    Relation.FINDING_SITE,
    Relation.ASSOCIATED_ANATOMIC_SITE,
    Relation.PART_OF,
    Relation.HAS_MEMBER,
)
EDGE_TYPES = 2 * len(RELATIONS)


@dataclass(frozen=True)
class Subgraph:
    nodes: tuple[Entity, ...]
    """The seeds come first, in their order."""
    edges: NDArray[np.int64]
    """(2, edges): source and target. Every triple is there in both directions."""
    types: NDArray[np.int64]
    strengths: NDArray[np.float32]


def parse(graph: Snapshot, seeds: list[Entity]) -> Subgraph:
    position = {seed: at for at, seed in enumerate(seeds)}
    edges = {}
    for kind, relation in enumerate(RELATIONS):
        frontier = list(position)
        for _ in range(HOPS):
            triples = [triple for node in frontier for triple in graph.outgoing(node, relation)]
            frontier = list(dict.fromkeys(t.tail for t in triples if t.tail not in position))
            position |= {node: at for at, node in enumerate(frontier, len(position))}
            for triple in triples:
                head, tail = position[triple.head], position[triple.tail]
                edges[tail, head, kind] = edges[head, tail, kind + len(RELATIONS)] = triple.strength
    rows = np.array(list(edges), np.int64).reshape(-1, 3).T.copy()
    return Subgraph(tuple(position), rows[:2], rows[2], np.array(list(edges.values()), np.float32))
