"""Small graphs for tests, written as lines of `type:head relation type:tail [strength]`."""

from ml.graph.schema import DEFAULT_STRENGTH, EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple


def graph_of(text, **attributes):
    """`attributes` holds further fields, by entity name."""
    entities = {}

    def entity(word):
        kind, name = word.split(":")
        new = Entity(entity_id(kind, name), EntityType(kind), name, **attributes.get(name, {}))
        return entities.setdefault(new.id, new)

    triples = []
    for line in text.strip().splitlines():
        head, relation, tail, *strength = line.split()
        strength = float(strength[0]) if strength else DEFAULT_STRENGTH
        triples.append(Triple(entity(head), Relation(relation), entity(tail), strength, "test"))
    return Snapshot(entities.values(), triples)
