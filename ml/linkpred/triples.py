"""Triples as integer arrays."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Named = tuple[str, str, str]


class BadTriples(ValueError):
    """The input cannot be trained on or answered. The message says what to change."""


@dataclass(frozen=True)
class Vocabulary:
    """Relation `r + len(relations)` is relation `r` read from tail to head."""

    entities: tuple[str, ...]
    relations: tuple[str, ...]
    names: tuple[str, ...]
    """What people call each entity. Unlike `entities`, these may repeat."""
    types: tuple[int, ...]
    """Each entity's type."""
    ranges: tuple[tuple[int, ...], ...]
    """The types that a tail may have, for each relation and direction."""

    @classmethod
    def of(cls, triples: list[Named]) -> Vocabulary:
        """Bare triples have no types, so any entity may be any relation's tail."""
        entities = tuple(sorted({name for head, _, tail in triples for name in (head, tail)}))
        relations = tuple(sorted({relation for _, relation, _ in triples}))
        return cls(
            entities, relations, entities, (0,) * len(entities), ((0,), (0,)) * len(relations)
        )

    @cached_property
    def entity_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.entities)}

    @cached_property
    def relation_index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.relations)}

    @property
    def directions(self) -> int:
        return 2 * len(self.relations)

    @cached_property
    def allowed(self) -> Mask:
        """(directions, entities): `ranges`, by entity."""
        if len(set(self.types)) == 1 and all(self.types[0] in types for types in self.ranges):
            return np.broadcast_to(True, (self.directions, len(self.entities)))
        return np.array([np.isin(self.types, types) for types in self.ranges])

    def inverse(self, relations: Ints) -> Ints:
        return (relations + len(self.relations)) % self.directions

    def lots(self, triples: Ints) -> NDArray[np.float64]:
        """A draw from 0 to 1 for each triple, which stays the same however the graph changes."""
        names = ("\t".join(self.decode(*triple)) for triple in triples.tolist())
        digests = (hashlib.blake2b(name.encode(), digest_size=4).digest() for name in names)
        return np.frombuffer(b"".join(digests), "<u4") / 2**32

    def encode(self, triples: Iterable[Named]) -> Ints:
        """-> (triples, 3), without repeats"""
        entity, relation = self.entity_index, self.relation_index
        rows = [(entity[h], relation[r], entity[t]) for h, r, t in triples]
        return np.unique(np.array(rows, np.int64).reshape(-1, 3), axis=0)

    def decode(self, head: int, relation: int, tail: int) -> Named:
        """The triple as it is recorded, whichever way it was walked."""
        backward, relation = divmod(relation, len(self.relations))
        if backward:
            head, tail = tail, head
        return self.entities[head], self.relations[relation], self.entities[tail]

    def both_ways(self, triples: Ints) -> Ints:
        """(n, 3) -> (2n, 3)"""
        return np.concatenate([triples, triples[:, ::-1] + [0, len(self.relations), 0]])


@dataclass(frozen=True)
class TripleSet:
    vocabulary: Vocabulary
    train: Ints
    valid: Ints
    barred: Ints = field(default_factory=lambda: np.empty((0, 3), np.int64))
    """Triples that must never be predicted."""
