"""Entities that say what sort of thing another one is. A curator links to them with `is_a`."""

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple

TEST_KIND = entity_id(EntityType.INSPECTION, "Kind of test")
PROCEDURE_KIND = entity_id(EntityType.THERAPY, "Kind of procedure")
THERAPEUTIC_GROUP = entity_id(EntityType.DRUG_CLASS, "Therapeutic group")
ONE_AT_A_TIME = entity_id(EntityType.DRUG_CLASS, "One-at-a-time class")


def marked(entity: Entity, mark: str, graph: Snapshot) -> Triple | None:
    """Its own `is_a` triple to the mark. What lies below it is not marked."""
    root = graph.entity(mark)
    return graph.triples.get((entity.id, Relation.IS_A, root.id)) if root else None


def is_kind(entity: Entity, graph: Snapshot) -> bool:
    """Such as "Test with ionising radiation", which passes on warnings and cannot be ordered."""
    return any(
        entity is graph.entity(mark) or marked(entity, mark, graph)
        for mark in (TEST_KIND, PROCEDURE_KIND)
    )


def shares_allergy(group: Entity, graph: Snapshot) -> bool:
    """A class does unless it is marked: a needless warning is the lesser harm."""
    is_mark = any(group is graph.entity(mark) for mark in (THERAPEUTIC_GROUP, ONE_AT_A_TIME))
    return not is_mark and not marked(group, THERAPEUTIC_GROUP, graph)
