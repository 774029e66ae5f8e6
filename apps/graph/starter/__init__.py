"""The graph that a new installation starts with. docs/starter-graph.md describes its files."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ml.graph.schema import DEFAULT_STRENGTH, SIGNATURES, EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple

SOURCE = "Starter graph (model-written)"
FOLDER = Path(__file__).parent
CODES = FOLDER / "codes.yaml"


def digest() -> str:
    """Changes whenever the starter graph does, and is quicker than reading it."""
    files = sorted(FOLDER.rglob("*.yaml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def read_starter() -> Snapshot:
    entities: dict[str, Entity] = {}
    links, codes = [], yaml.load(CODES.read_bytes(), yaml.CSafeLoader)
    for kind, name, fields in _entries():
        relations = {relation: fields.pop(relation) for relation in Relation if relation in fields}
        id, synonyms = entity_id(kind, name), tuple(fields.pop("synonyms", ()))
        entity = Entity(
            id, kind, name, synonyms, (*fields.pop("codes", ()), *codes.get(id, ())), **fields
        )
        if entities.setdefault(entity.id, entity) is not entity:
            raise ValueError(f"{entity.id} is defined twice")
        links += [(entity, relation, tails) for relation, tails in relations.items()]
    triples = [
        Triple(head, relation, _tail(entities, head, relation, name), strength, SOURCE)
        for head, relation, tails in links
        for name, strength in _graded(relation, tails)
    ]
    return Snapshot(entities.values(), triples)


def _entries() -> Iterator[tuple[EntityType, str, dict[str, Any]]]:
    for path in sorted(FOLDER.glob("*/*.yaml")):
        for kind, entries in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            for name, fields in entries.items():
                yield EntityType(kind), name, fields or {}


def _graded(relation: Relation, tails: list[str] | dict[str, list[str]]) -> list[tuple[str, float]]:
    if isinstance(tails, list):
        return [(name, DEFAULT_STRENGTH) for name in tails]
    grades = SIGNATURES[relation].grades
    return [(name, grades[grade]) for grade, names in tails.items() for name in names]


def _tail(entities: dict[str, Entity], head: Entity, relation: Relation, name: str) -> Entity:
    for head_type, tail_type in SIGNATURES[relation].pairs:
        if head_type == head.type and (tail := entities.get(entity_id(tail_type, name))):
            return tail
    raise ValueError(f"{head.id} {relation} {name!r}: no such entity of a fitting type")
