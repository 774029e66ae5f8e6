"""Turn a table's names into entities, by the types that each relation allows."""

from collections import defaultdict
from collections.abc import Iterable

from apps.graph.models import MAX_NAME
from ml.graph.schema import SIGNATURES, EntityType, Relation, describe, entity_id, fold
from ml.graph.snapshot import Entity


class Resolver:
    def __init__(self, entities: Iterable[Entity]) -> None:
        self.created: list[Entity] = []
        self._named: dict[str, Entity] = {}
        self._aliased: dict[str, set[Entity]] = defaultdict(set)
        for entity in entities:
            self._named.setdefault(entity.id, entity)  # the name it was born with
            self._named[entity_id(entity.type, entity.name)] = entity
            for synonym in entity.synonyms:
                self._aliased[entity_id(entity.type, synonym)].add(entity)

    def ends(
        self,
        relation: Relation,
        names: tuple[str, str],
        types: tuple[EntityType | None, EntityType | None],
    ) -> tuple[Entity, Entity]:
        """The head and tail, created if they are new; or `ValueError`."""
        pairs = [
            pair
            for pair in SIGNATURES[relation].pairs
            if types[0] in (None, pair[0]) and types[1] in (None, pair[1])
        ]
        if not pairs:
            raise ValueError(describe(relation))
        pair = pairs[0] if len(pairs) == 1 else self._likeliest(relation, names, pairs)
        head, tail = (self._get_or_create(*end) for end in zip(pair, names, strict=True))
        if head is tail:
            raise ValueError(f"the head and the tail are both {head.name}")
        return head, tail

    def _likeliest(
        self, relation: Relation, names: tuple[str, str], pairs: list[tuple[EntityType, EntityType]]
    ) -> tuple[EntityType, EntityType]:
        """The pair of types under which the most of the two names are known."""
        known = {pair: frozenset(map(self._find, pair, names)) - {None} for pair in pairs}
        most = max(map(len, known.values()))
        best = [pair for pair in pairs if len(known[pair]) == most]
        if len({known[pair] for pair in best}) > 1 or (most == 0 and relation == Relation.IS_A):
            raise ValueError(f"the type of {names[0]} is ambiguous; add a head_type column")
        return best[0]

    def _find(self, kind: EntityType, name: str) -> Entity | None:
        key = entity_id(kind, name)
        if key in self._named:
            return self._named[key]
        aliased = self._aliased.get(key, ())
        if len(aliased) > 1:
            raise ValueError(f"{name} may mean {' or '.join(sorted(e.name for e in aliased))}")
        return next(iter(aliased), None)

    def _get_or_create(self, kind: EntityType, name: str) -> Entity:
        if entity := self._find(kind, name):
            return entity
        if not 0 < len(fold(name)) <= MAX_NAME or "\0" in name:
            raise ValueError(f"a head or tail is empty, not text, or over {MAX_NAME} characters")
        entity = Entity(entity_id(kind, name), kind, " ".join(name.split()))
        self._named[entity.id] = entity
        self.created.append(entity)
        return entity
