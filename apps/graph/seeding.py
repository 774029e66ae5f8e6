"""Load the starter graph, and later its newer versions, around whatever a site has edited."""

from contextlib import suppress

from django.db.models import Exists, OuterRef, Q

from apps.graph import models
from apps.graph.draft import DETAILS, Draft
from apps.graph.exchange.resolver import Resolver
from apps.graph.hierarchy import circular
from apps.graph.models import Change, Edit
from apps.graph.planning import make_plan
from apps.graph.starter import digest, read_starter
from apps.graph.writing import Overtaken, commit
from ml.graph.schema import Review
from ml.graph.snapshot import Snapshot


def keep_starter_current() -> None:
    loaded = Change.objects.exclude(starter="").order_by("version").last()
    if loaded is None or loaded.starter != digest():
        with suppress(Overtaken):  # by another host that is doing the same, or the next start will
            load(read_starter(), digest())


def load(starter: Snapshot, name: str) -> None:
    draft = Draft()
    ids = _draft_entities(starter, draft)
    ours, theirs = _untouched("triple"), ~_untouched("triple")
    draft.mark(models.Triple.objects.filter(ours).keys(), Review.WITHDRAWN)
    taken = set(models.Triple.objects.filter(theirs).keys())
    for (head, relation, tail), triple in starter.triples.items():
        if head in ids and tail in ids and ids[head] != ids[tail]:
            key = ids[head], relation, ids[tail]
            if key not in taken:
                draft.triples[key] = {detail: getattr(triple, detail) for detail in DETAILS}
    for key in circular(draft):
        del draft.triples[key]
    commit(make_plan(draft), Change(summary="Loaded the starter graph", starter=name))


def _draft_entities(starter: Snapshot, draft: Draft) -> dict[str, str]:
    """Each starter id's counterpart here, unless the site has withdrawn it."""
    resolver = Resolver(draft)
    ours = set(models.Entity.objects.filter(_untouched("entity")).values_list("key", flat=True))
    ids = {}
    for id, entity in starter.entities.items():
        known = resolver.named(entity.type, entity.name)
        if known is None or (known.id == id and id in ours):
            known = draft.entities[id] = entity
        if not known.withdrawn:
            ids[id] = known.id
    return ids


def _untouched(row: str) -> Q:
    """Rows that came with a starter graph, and that nothing else has written to."""
    by_site = Edit.objects.filter(change__starter="", **{row: OuterRef("pk")})
    return Q(~Exists(by_site), added_in__in=Change.objects.exclude(starter=""))
