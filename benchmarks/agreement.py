"""How many of our edges the sources repeat, and how many they would repeat by chance."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from statistics import fmean

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot, Triple

Pair = tuple[Entity, Entity]

SHUFFLES = 20


@dataclass
class Said:
    """What the sources say of one relation, in our entities."""

    tails_of: dict[Entity, set[Entity]] = field(default_factory=lambda: defaultdict(set))
    tails: set[Entity] = field(default_factory=set)

    def add(self, heads: Collection[Entity], tails: Collection[Entity]) -> None:
        """An end that we lack is empty: the sources have still spoken of the other."""
        self.tails.update(tails)
        for head in heads:
            self.tails_of[head].update(tails)


@dataclass(frozen=True)
class Tally:
    edges: int
    checkable: int
    corroborated: int
    shuffled: float
    """The mean number corroborated once the checkable edges' tails are dealt out afresh."""


def tally(pairs: Collection[Pair], said: Said, kin: Callable[[Entity], set[Entity]]) -> Tally:
    backed = {
        head: set().union(*(said.tails_of[one] for one in spoken))
        for head in {head for head, _ in pairs}
        if (spoken := kin(head) & said.tails_of.keys())
    }
    checkable = [(head, tail) for head, tail in pairs if head in backed and kin(tail) & said.tails]
    checkable.sort(key=lambda pair: (pair[0].id, pair[1].id))  # or the seed would not fix the deal
    heads, tails = [head for head, _ in checkable], [kin(tail) for _, tail in checkable]

    def hits(dealt: list[set[Entity]]) -> int:
        return sum(bool(backed[head] & tail) for head, tail in zip(heads, dealt, strict=True))

    chance = random.Random(0)
    shuffled = fmean(hits(chance.sample(tails, len(tails))) for _ in range(SHUFFLES))
    return Tally(len(pairs), len(checkable), hits(tails), shuffled)


def kin(graph: Snapshot, entity: Entity) -> set[Entity]:
    """The entity, its subtypes and its parents. Remoter ancestors would vouch for anything."""
    if entity.type == EntityType.DRUG:
        return {entity}
    return {*graph.narrower(entity), *(t.tail for t in graph.outgoing(entity, Relation.IS_A))}


def expanded(graph: Snapshot, relation: Relation) -> dict[Pair, Triple]:
    """Each edge, with a class or drug replaced by every drug that it covers in a safety check."""
    members = defaultdict(list)
    for drug in graph.of_type(EntityType.DRUG):
        for group in graph.broader(drug):
            members[group].append(drug)

    def ends(entity: Entity) -> list[Entity]:
        return [entity] if entity.type == EntityType.DISEASE else members[entity]

    return {
        (head, tail): triple
        for triple in graph.triples.values()
        if triple.relation == relation
        for head in ends(triple.head)
        for tail in ends(triple.tail)
        if head != tail
    }


def unordered(one: Entity, other: Entity) -> Pair:
    return (one, other) if one.id < other.id else (other, one)
