"""Read the graph's tables into its plain form."""

import sys
from collections.abc import Iterator

from apps.graph import models
from apps.graph.models import Change
from apps.graph.models.facts import COLUMNS, EntityQuerySet, TripleQuerySet, plain_entity
from ml.graph.schema import Relation, Review
from ml.graph.snapshot import Entity, Snapshot, Triple

_latest = Snapshot((), ())


def current_graph() -> Snapshot:
    """The graph as it stands. One small query, unless it has changed since the last call."""
    global _latest
    # Asking again after a read catches a change that was committed in the middle of it.
    while (version := Change.latest_version()) != _latest.version:
        _latest = read_graph(models.Triple.objects.all(), models.Entity.objects.all(), version)
    return _latest


def read_graph(triples: TripleQuerySet, entities: EntityQuerySet, version: int = 0) -> Snapshot:
    """`entities` must hold both ends of all `triples`."""
    # A triple that is added while the entities are being read may name one that was missed.
    latest = Change.latest_version()
    by_pk = entities_by_pk(entities)
    return Snapshot(by_pk.values(), plain_triples(triples, by_pk, latest), version)


def entities_by_pk(entities: EntityQuerySet) -> dict[int, Entity]:
    rows = entities.order_by("pk").values_list("pk", *COLUMNS)
    return {pk: plain_entity(values) for pk, *values in rows.iterator()}


def plain_triples(
    triples: TripleQuerySet, entities: dict[int, Entity], version: int
) -> Iterator[Triple]:
    rows = triples.recorded().order_by("pk")
    columns = "head", "relation", "tail", "strength", "source", "review", "added_in"
    for head, relation, tail, strength, source, review, added in rows.values_list(*columns).iterator():
        if added <= version:
            ends = entities[head], Relation(relation), entities[tail]
            yield Triple(*ends, strength, sys.intern(source), Review(review))
