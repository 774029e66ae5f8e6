"""What a conflict is, and what the graph says to avoid in a condition."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.evidence import Fact


@dataclass(frozen=True)
class Conflict:
    kind: Literal["allergy", "contraindication", "interaction", "duplicate", "check"]
    """A check is a caution and never a warning: it turns on something that is not known."""
    summary: str
    facts: tuple[Fact, ...]


def contraindication(item: Entity, condition: Entity, graph: Snapshot) -> Path:
    """The triples that forbid `item` in `condition`, or in anything that it is a kind of."""
    tails = graph.broader(condition)
    for group, path in graph.broader(item).items():
        for triple in graph.outgoing(group, Relation.CONTRAINDICATED_IN):
            if triple.tail in tails:
                return (*path, triple, *tails[triple.tail])
    return ()


def contraindications(graph: Snapshot) -> Iterator[tuple[Entity, Entity]]:
    """Every item and condition that have a `contraindication`."""
    covered = defaultdict(list)
    for entity in graph.entities.values():
        for broad in graph.broader(entity):
            covered[broad].append(entity)
    for broad, items in covered.items():
        for triple in graph.outgoing(broad, Relation.CONTRAINDICATED_IN):
            yield from product(items, covered[triple.tail])
