from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from ml.graph.schema import (
    DEFAULT_STRENGTH,
    SIGNATURES,
    EntityType,
    Relation,
    Review,
    fold,
    sentence,
)

TripleKey = tuple[str, str, str]

LABEL_CODE = "NIH:"


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    type: EntityType
    name: str
    synonyms: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    """Each is `SYSTEM:code`."""
    prevalence: str = ""
    dont_miss: bool = False
    sex: str = ""
    min_age: int | None = None
    max_age: int | None = None
    withdrawn: bool = False
    merged_into: str = ""
    """The id of the entity that has taken a withdrawn one's place."""

    def __hash__(self) -> int:
        return hash(self.id)

    def nih_label(self, preferred: str = "") -> str | None:
        """After a merge a finding may have two."""
        labels = [
            code.removeprefix(LABEL_CODE) for code in self.codes if code.startswith(LABEL_CODE)
        ]
        return preferred if preferred in labels else next(iter(labels), None)

    def occurs_at(self, age: int) -> bool:
        return (self.min_age or 0) <= age <= (age if self.max_age is None else self.max_age)


def survivor(id: str, entities: Mapping[str, Entity]) -> Entity | None:
    """The entity, or the one that it has been merged into."""
    passed = set()
    while (entity := entities.get(id)) and entity.merged_into and id not in passed:
        passed.add(id)
        id = entity.merged_into
    return entity


@dataclass(frozen=True, slots=True)
class Triple:
    head: Entity
    relation: Relation
    tail: Entity
    strength: float = DEFAULT_STRENGTH
    source: str = ""
    review: Review = Review.UNREVIEWED

    def __str__(self) -> str:
        return sentence(self.head.name, self.relation, self.tail.name)

    @property
    def key(self) -> TripleKey:
        return self.head.id, self.relation, self.tail.id

    @property
    def grade(self) -> str:
        return SIGNATURES[self.relation].grade(self.strength)


Path = tuple[Triple, ...]


class Snapshot:
    """One version of the graph. Its methods see only the triples in use."""

    def __init__(
        self, entities: Iterable[Entity], triples: Iterable[Triple], version: int = 0
    ) -> None:
        self.version = version
        self._ever = {entity.id: entity for entity in entities}
        self.entities = {id: entity for id, entity in self._ever.items() if not entity.withdrawn}
        findings = self.of_type(EntityType.FINDING)
        self._labelled = (  # a code outranks a name, and a name a synonym
            {fold(synonym): finding for finding in findings for synonym in finding.synonyms}
            | {fold(finding.name): finding for finding in findings}
            | {fold(code): finding for finding in findings for code in finding.codes}
        )
        self.triples: dict[TripleKey, Triple] = {}
        self.retired: dict[TripleKey, Triple] = {}
        self._outgoing: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        self._incoming: dict[tuple[str, Relation], list[Triple]] = defaultdict(list)
        for triple in triples:
            if triple.review == Review.WITHDRAWN or triple.head.withdrawn or triple.tail.withdrawn:
                continue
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

    def entity(self, id: str) -> Entity | None:
        """By an id that a model has kept, and that a merge may have outdated."""
        found = survivor(id, self._ever)
        return None if found is None or found.withdrawn else found

    def labelled(self, label: str) -> Entity | None:
        """The finding that a data set's label means: by its NIH code, name or synonym."""
        words = fold(label.replace("_", " "))
        return self._labelled.get(fold(LABEL_CODE + label)) or self._labelled.get(words)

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
