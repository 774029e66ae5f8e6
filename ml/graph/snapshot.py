from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ml.graph.schema import DEFAULT_STRENGTH, SIGNATURES, EntityType, Relation, Review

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

    @property
    def grade(self) -> str:
        """The nearest word for the strength, if the relation has such words."""
        grades = SIGNATURES[self.relation].grades
        return min(grades, key=lambda word: abs(grades[word] - self.strength), default="")


Path = tuple[Triple, ...]


class Snapshot:
    """One version of the graph. Its methods see only the triples in use."""

    def __init__(
        self, entities: Iterable[Entity], triples: Iterable[Triple], version: int = 0
    ) -> None:
        self.version = version
        self.entities = {entity.id: entity for entity in entities}
        self._coded = {code: e for e in self.entities.values() for code in e.codes.items()}
        self.triples: dict[TripleKey, Triple] = {}
        self.retired: dict[TripleKey, Triple] = {}
        self._outgoing: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        self._incoming: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        for triple in triples:
            if triple.review == Review.RETIRED:
                self.retired[triple.key] = triple
                continue
            self.triples[triple.key] = triple
            self._outgoing[triple.head.id, triple.relation].append(triple)
            self._incoming[triple.tail.id, triple.relation].append(triple)

    def of_type(self, kind: EntityType) -> list[Entity]:
        return [entity for entity in self.entities.values() if entity.type == kind]

    def diagnoses(self) -> list[Entity]:
        """The diseases that can enter a differential: those with a finding or a symptom."""
        signs = Relation.DISEASE_FINDING, Relation.DISEASE_SYMPTOM
        diseases = self.of_type(EntityType.DISEASE)
        return [disease for disease in diseases if any(self.outgoing(disease, s) for s in signs)]

    def coded(self, system: str, code: str) -> Entity | None:
        return self._coded.get((system, code))

    def outgoing(self, head: Entity, relation: Relation) -> list[Triple]:
        return self._outgoing.get((head.id, relation), [])

    def incoming(self, tail: Entity, relation: Relation) -> list[Triple]:
        return self._incoming.get((tail.id, relation), [])

    def broader(self, entity: Entity) -> dict[Entity, Path]:
        """The entity, its `is_a` ancestors and its drug classes, each with the path to it."""
        return _closure(
            entity,
            lambda node: (
                [(t.tail, t) for t in self.outgoing(node, Relation.IS_A)]
                + [(t.head, t) for t in self.incoming(node, Relation.HAS_MEMBER)]
            ),
        )

    def narrower(self, entity: Entity) -> dict[Entity, Path]:
        """The entity and its `is_a` descendants, each with the path to it."""
        return _closure(
            entity, lambda node: [(t.head, t) for t in self.incoming(node, Relation.IS_A)]
        )


def _closure(
    start: Entity, steps: Callable[[Entity], list[tuple[Entity, Triple]]]
) -> dict[Entity, Path]:
    paths: dict[Entity, Path] = {start: ()}
    queue = [start]
    for node in queue:
        for neighbour, triple in steps(node):
            if neighbour not in paths:
                paths[neighbour] = (*paths[node], triple)
                queue.append(neighbour)
    return paths
