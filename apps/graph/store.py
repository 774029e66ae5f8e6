"""Between the graph's tables and its plain form."""

from collections.abc import Iterable
from dataclasses import fields

from apps.graph import models
from apps.graph.models import GraphVersion, graph_change
from apps.graph.starter import read_starter
from ml.graph.schema import EntityType, Relation, Review
from ml.graph.snapshot import Entity, Snapshot, Triple

ATTRIBUTES = [
    field.name for field in fields(Entity) if field.name not in ("id", "type", "synonyms")
]

_latest = Snapshot((), ())


def current_graph() -> Snapshot:
    """The graph as it stands. One small query, unless it has changed since the last call."""
    global _latest
    # Asking again after a read catches a change that was committed in the middle of it.
    while (version := GraphVersion.current()) != _latest.version:
        _latest = read_graph(version)
    return _latest


def read_graph(version: int) -> Snapshot:
    # Triples first: entities are never deleted, so a later look finds every one that they name.
    rows = list(
        models.Triple.objects.order_by("pk").values_list(
            "head", "relation", "tail", "strength", "source", "review"
        )
    )
    entities = {
        row.pop("pk"): Entity(
            id=row.pop("key"),
            type=EntityType(row.pop("type")),
            synonyms=tuple(filter(None, map(str.strip, row.pop("synonyms").splitlines()))),
            **row,
        )
        for row in models.Entity.objects.order_by("pk").values(
            "pk", "key", "type", "synonyms", *ATTRIBUTES
        )
    }
    triples = (
        Triple(entities[head], Relation(relation), entities[tail], strength, source, Review(review))
        for head, relation, tail, strength, source, review in rows
    )
    return Snapshot(entities.values(), triples, version)


def write(new_entities: Iterable[Entity], triples: Iterable[Triple]) -> None:
    """Add the entities, and add or update the triples. Call it inside `graph_change`."""
    models.Entity.objects.bulk_create(
        models.Entity(
            key=entity.id,
            type=entity.type,
            synonyms="\n".join(entity.synonyms),
            **{name: getattr(entity, name) for name in ATTRIBUTES},
        )
        for entity in new_entities
    )
    pks = dict(models.Entity.objects.order_by().values_list("key", "pk"))
    models.Triple.objects.bulk_create(
        (
            models.Triple(
                head_id=pks[triple.head.id],
                relation=triple.relation,
                tail_id=pks[triple.tail.id],
                strength=triple.strength,
                source=triple.source,
                review=triple.review,
            )
            for triple in triples
        ),
        batch_size=5000,
        update_conflicts=True,
        unique_fields=("head", "relation", "tail"),
        update_fields=("strength", "source", "review"),
    )


def load_starter_once() -> None:
    """Fill a graph that has never been written to. A site's edits are never touched."""
    if GraphVersion.current() == 0:
        starter = read_starter()
        with graph_change() as version:
            if version == 1:  # else another host got there first
                write(starter.entities.values(), starter.triples.values())
