from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ml.graph.schema import DEFAULT_STRENGTH, EntityType, Relation, Review, fold

TripleKey = tuple[str, str, str]


@dataclass(frozen=True)
class Entity:
    id: str
    type: EntityType
    name: str
    synonyms: tuple[str, ...] = ()
    codes: dict[str, str] = field(default_factory=dict, hash=False)
    prevalence: str = ""
    dont_miss: bool = False
    sex: str = ""
    min_age: int | None = None
    max_age: int | None = None


@dataclass(frozen=True)
class Triple:
    head: Entity
    relation: Relation
    tail: Entity
    strength: float = DEFAULT_STRENGTH
    source: str = ""
    review: Review = Review.UNREVIEWED

    @property
    def key(self) -> TripleKey:
        return self.head.id, self.relation, self.tail.id


class Names:
    """Finds entities by name or, failing that, by synonym."""

    def __init__(self, entities: Iterable[Entity]) -> None:
        self._named: dict[str, list[Entity]] = defaultdict(list)
        self._aliased: dict[str, list[Entity]] = defaultdict(list)
        for entity in entities:
            self.add(entity)

    def add(self, entity: Entity) -> None:
        self._named[fold(entity.name)].append(entity)
        for synonym in {fold(synonym) for synonym in entity.synonyms}:
            self._aliased[synonym].append(entity)

    def find(self, name: str, *types: EntityType) -> list[Entity]:
        for index in (self._named, self._aliased):
            if found := [entity for entity in index.get(fold(name), ()) if entity.type in types]:
                return found
        return []


class Snapshot:
    """One version of the graph. Its methods see only the triples in use."""

    def __init__(self, entities: Iterable[Entity], triples: Iterable[Triple], version: int = 0):
        self.version = version
        self.entities = {entity.id: entity for entity in entities}
        self.names = Names(self.entities.values())
        self.triples: dict[TripleKey, Triple] = {}
        self.retired: set[TripleKey] = set()
        self._outgoing: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        self._incoming: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        for triple in triples:
            if triple.review == Review.RETIRED:
                self.retired.add(triple.key)
                continue
            self.triples[triple.key] = triple
            self._outgoing[triple.head.id, triple.relation].append(triple)
            self._incoming[triple.tail.id, triple.relation].append(triple)

    def of_type(self, kind: EntityType) -> list[Entity]:
        return [entity for entity in self.entities.values() if entity.type == kind]

    def outgoing(self, head: Entity, relation: Relation) -> list[Triple]:
        return self._outgoing.get((head.id, relation), [])

    def incoming(self, tail: Entity, relation: Relation) -> list[Triple]:
        return self._incoming.get((tail.id, relation), [])

    def broader(self, entity: Entity) -> dict[Entity, tuple[Triple, ...]]:
        """The entity, its `is_a` ancestors and its drug classes, each with the path to it."""
        return _closure(
            entity,
            lambda node: [(t.tail, t) for t in self.outgoing(node, Relation.IS_A)]
            + [(t.head, t) for t in self.incoming(node, Relation.HAS_MEMBER)],
        )

    def narrower(self, entity: Entity) -> dict[Entity, tuple[Triple, ...]]:
        """The entity and its `is_a` descendants, each with the path to it."""
        return _closure(entity, lambda node: [(t.head, t) for t in self.incoming(node, Relation.IS_A)])


def _closure(
    start: Entity, steps: Callable[[Entity], list[tuple[Entity, Triple]]]
) -> dict[Entity, tuple[Triple, ...]]:
    paths: dict[Entity, tuple[Triple, ...]] = {start: ()}
    queue = [start]
    for node in queue:
        for neighbour, triple in steps(node):
            if neighbour not in paths:
                paths[neighbour] = (*paths[node], triple)
                queue.append(neighbour)
    return paths
