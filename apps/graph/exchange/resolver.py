"""Turn names into entities, by the types that each relation allows."""

import re
from collections import defaultdict
from dataclasses import replace

from apps.graph import models
from apps.graph.draft import Draft
from apps.graph.models.facts import MAX_NAME
from ml.graph.schema import SIGNATURES, EntityType, Relation, describe, entity_id
from ml.graph.snapshot import Entity, survivor

Pair = tuple[EntityType, EntityType]

CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
FAILED_FORMULA = re.compile(r"#(N/A|(REF|VALUE|NUM|NULL|DIV/0)!|NAME\?)")


class Resolver:
    """Knows the stored entities. Those that it creates or alters go into the draft."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.entities: dict[str, Entity] = {}
        self.by_synonym: dict[str, str] = {}
        """The names that were taken for a synonym, and of what."""
        self._named: dict[str, str] = {}
        self._aliased: dict[str, set[str]] = defaultdict(set)
        self._seen: dict[tuple[EntityType, str], str] = {}
        for entity in models.Entity.objects.plain():
            self._index(entity)

    def named(self, kind: EntityType, name: str) -> Entity | None:
        """What has this name, or had it at birth, or took that one's place. It may be withdrawn."""
        key = entity_id(kind, name)
        return survivor(self._named.get(key, key), self.entities)

    def find(self, kind: EntityType, name: str) -> Entity | None:
        """By name, or else by synonym; or `ValueError` if that leaves several."""
        entity = self.named(kind, name)
        if entity and not entity.withdrawn:
            return entity
        aliased = [self.entities[id] for id in self._aliased.get(entity_id(kind, name), ())]
        if len(aliased) > 1:
            raise ValueError(f"{name} may mean {' or '.join(sorted(e.name for e in aliased))}")
        return next(iter(aliased), None)

    def create(self, kind: EntityType, name: str) -> Entity:
        """If one has the name already, that is it, and comes back if it was withdrawn."""
        if known := self.named(kind, name):
            return self.put(replace(known, withdrawn=False, merged_into=""))
        return self.put(Entity(entity_id(kind, name), kind, tidy(name)))

    def put(self, entity: Entity) -> Entity:
        if entity != self.entities.get(entity.id):
            self.draft.entities[entity.id] = entity
            self._index(entity)
        return entity

    def define(self, entity: Entity) -> None:
        """Take over an entity from another installation, where its id may differ."""
        namesake = self.named(entity.type, entity.name)
        self._seen.pop((entity.type, entity.name), None)
        if namesake is None or namesake.id == entity.id:
            self.put(entity)
        elif entity_id(entity.type, namesake.name) == entity_id(entity.type, entity.name):
            self.put(replace(entity, id=namesake.id))
        # Otherwise it has been merged or renamed here, and its name leads to the right place.

    def ends(
        self, relation: Relation, pairs: list[Pair], head: str, tail: str, *, typed: bool
    ) -> tuple[str, str]:
        """The ids of the two, created if they are new; or `ValueError`."""
        pair = pairs[0] if len(pairs) == 1 else self._likeliest(relation, (head, tail), pairs)
        if not typed and (pair[1], tail) not in self._seen:
            self._refuse_a_mix_up(pair, head, tail)
        ids = self.id_of(pair[0], head), self.id_of(pair[1], tail)
        if ids[0] == ids[1]:
            raise ValueError(f"the head and the tail are both {self.entities[ids[0]].name}")
        return ids

    def id_of(self, kind: EntityType, name: str) -> str:
        if (id := self._seen.get((kind, name))) is None:
            entity = self.find(kind, name) or self.create(kind, name)
            id = self._seen[kind, name] = entity.id
            if entity.name != name and entity_id(kind, entity.name) != entity_id(kind, name):
                self.by_synonym[name] = entity.name
        return id

    def _refuse_a_mix_up(self, pair: Pair, head: str, tail: str) -> None:
        """Either would create a namesake that none of the original's warnings apply to."""

        def stored(kind: EntityType, name: str) -> bool:
            entity = self.find(kind, name)
            return entity is not None and entity.id not in self.draft.entities

        if self.find(pair[1], tail):
            return
        remedy = f"to add {tail} as a new {pair[1]}, give a tail_type"
        if pair[1] == EntityType.DRUG and stored(EntityType.DRUG_CLASS, tail):
            raise ValueError(f"{tail} is a drug class, so name one of its drugs; {remedy}")
        if stored(pair[0], tail) and stored(pair[1], head) and not self.find(pair[0], head):
            raise ValueError(f"the head and the tail seem to be swapped; {remedy}")

    def _likeliest(self, relation: Relation, names: tuple[str, str], pairs: list[Pair]) -> Pair:
        """The pair of types under which the most of the two names are known."""
        known = {
            pair: frozenset(map(self.find, pair, names, strict=True)) - {None} for pair in pairs
        }
        most = max(map(len, known.values()))
        best = [pair for pair in pairs if len(known[pair]) == most]
        if most == 2 and len(best) > 1:  # the triple itself may be there already
            best = [pair for pair in best if self._recorded(relation, pair, names)][:1] or best
        if len({known[pair] for pair in best}) > 1 or (most == 0 and relation == Relation.IS_A):
            raise ValueError(f"the type of {names[0]} is ambiguous; add a head_type column")
        return best[0]

    def _recorded(self, relation: Relation, pair: Pair, names: tuple[str, str]) -> bool:
        head, tail = (entity and entity.id for entity in map(self.find, pair, names, strict=True))
        triples = models.Triple.objects.recorded()
        return triples.filter(head__key=head, relation=relation, tail__key=tail).exists()

    def _index(self, entity: Entity) -> None:
        self.entities[entity.id] = entity
        if not entity.withdrawn:
            self._named[entity_id(entity.type, entity.name)] = entity.id
            for synonym in entity.synonyms:
                self._aliased[entity_id(entity.type, synonym)].add(entity.id)


def allowed_pairs(
    relation: Relation, head: EntityType | None, tail: EntityType | None
) -> list[Pair]:
    pairs = SIGNATURES[relation].pairs
    if allowed := [pair for pair in pairs if head in (None, pair[0]) and tail in (None, pair[1])]:
        return allowed
    raise ValueError(describe(relation))


def tidy(name: str) -> str:
    """A name with single spaces; or `ValueError`."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME or CONTROL.search(name):
        raise ValueError(f"a head or tail is empty, not text, or over {MAX_NAME} characters")
    if FAILED_FORMULA.fullmatch(name):
        raise ValueError(f"{name} is a spreadsheet's error, not a name")
    return name
