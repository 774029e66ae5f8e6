"""Read the graph's tables into its plain form."""

import sys

from apps.graph import models
from apps.graph.models import Change
from apps.graph.models.facts import COLUMNS, EntityQuerySet, TripleQuerySet, plain_entity
from ml.graph.schema import Relation, Review
from ml.graph.snapshot import Snapshot, Triple

_latest = Snapshot((), ())


def current_graph() -> Snapshot:
    """The graph as it stands. One small query, unless it has changed since the last call."""
    global _latest
    if Change.latest_version() != _latest.version:
        _latest = read_whole_graph()
    return _latest


def read_whole_graph() -> Snapshot:
    while True:
        graph = read_graph(models.Triple.objects.all(), models.Entity.objects.all())
        if graph.version == Change.latest_version():  # else a change came in the middle
            return graph


def read_graph(triples: TripleQuerySet, entities: EntityQuerySet) -> Snapshot:
    """Those of the triples that have both ends among the entities."""
    version = Change.latest_version()
    rows = entities.order_by("pk").values_list("pk", *COLUMNS)
    by_pk = {pk: plain_entity(values) for pk, *values in rows.iterator()}
    columns = "head", "relation", "tail", "strength", "source", "review"
    stored = triples.recorded().order_by("pk").values_list(*columns).iterator()
    plain = (
        Triple(by_pk[h], Relation(r), by_pk[t], strength, sys.intern(source), Review(review))
        for h, r, t, strength, source, review in stored
        if h in by_pk and t in by_pk
    )
    return Snapshot(by_pk.values(), plain, version)
