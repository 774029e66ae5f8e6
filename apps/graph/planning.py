"""Compare a draft with the tables, and check that the graph would still make sense."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from apps.graph.draft import DETAILS, Conflict, Details, Draft, chunks
from apps.graph.hierarchy import circle_message, circular
from apps.graph.models import Entity, Triple
from apps.graph.models.facts import COLUMNS, columns_of
from ml.graph.schema import IN_USE, EntityType, Review
from ml.graph.snapshot import LABEL_CODE, TripleKey


@dataclass(frozen=True, slots=True)
class Update:
    pk: int
    old: Details
    new: Details

    def altered(self) -> list[str]:
        return [name for name, value in self.new.items() if value != self.old[name]]


@dataclass
class Plan:
    draft: Draft
    new_entities: list[str] = field(default_factory=list)
    entity_updates: dict[str, Update] = field(default_factory=dict)
    new_triples: list[TripleKey] = field(default_factory=list)
    triple_updates: dict[TripleKey, Update] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any((self.new_entities, self.entity_updates, self.new_triples, self.triple_updates))


def make_plan(draft: Draft) -> Plan:
    """It writes nothing, and may raise `Conflict`."""
    plan = Plan(draft)
    _compare_entities(plan)
    _compare_triples(plan)
    _check_withdrawals(plan)
    _check_labels(draft)
    if loops := circular(draft):
        raise Conflict(circle_message(loops[0]))
    return plan


def stored_triples(keys: Iterable[TripleKey]) -> Iterator[tuple[TripleKey, int, dict[str, Any]]]:
    """The key, primary key and details of every triple that shares a head with one of these."""
    for heads in chunks({head for head, _, _ in keys}):
        rows = Triple.objects.filter(head__key__in=heads)
        for row in rows.values_list("head__key", "relation", "tail__key", "pk", *DETAILS):
            yield row[:3], row[3], dict(zip(DETAILS, row[4:], strict=True))


def _compare_entities(plan: Plan) -> None:
    wanted = dict(plan.draft.entities)
    for keys in chunks(plan.draft.entities):
        for old in Entity.objects.filter(key__in=keys).values("pk", *COLUMNS):
            update = Update(old["pk"], old, columns_of(wanted.pop(old["key"])))
            if update.altered():
                plan.entity_updates[old["key"]] = update
    plan.new_entities = list(wanted)


def _compare_triples(plan: Plan) -> None:
    wanted, defaults = dict(plan.draft.triples), plan.draft.defaults()
    for key, pk, old in stored_triples(plan.draft.triples):
        if (details := wanted.pop(key, None)) is not None:
            revived = old["review"] == Review.WITHDRAWN and details.get("review") != old["review"]
            new = {**(defaults if revived else old), **details}
            if new["strength"] != old["strength"] and new["source"] == old["source"]:
                # A source vouches for what it said, not for what someone has made of it.
                new["source"] = plan.draft.source or old["source"]
            if new != old:
                plan.triple_updates[key] = Update(pk, old, new)
    plan.new_triples = list(wanted)


def _check_withdrawals(plan: Plan) -> None:
    """A triple in use needs both of its ends."""
    draft, leaving = plan.draft, []
    gone = set(Entity.objects.filter(withdrawn=True).values_list("key", flat=True))
    for key, entity in draft.entities.items():
        if entity.withdrawn and key not in gone:
            leaving.append(key)
        (gone.add if entity.withdrawn else gone.discard)(key)
    if not gone:
        return
    in_use = [key for key, update in plan.triple_updates.items() if update.new["review"] in IN_USE]
    in_use += [k for k in plan.new_triples if draft.triples[k].get("review", IN_USE[0]) in IN_USE]
    for keys in chunks(leaving):
        rows = Triple.objects.in_use().touching(Entity.objects.filter(key__in=keys))
        in_use += [key for key in rows.keys() if key not in plan.triple_updates]  # noqa: SIM118
    for head, _, tail in in_use:
        if head in gone or tail in gone:
            name = Entity.objects.name_of(head if head in gone else tail)
            raise Conflict(f"“{name}” cannot be withdrawn or merged away, and have triples in use.")


def _check_labels(draft: Draft) -> None:
    """Each label that the classifier is trained on stays with one finding."""
    findings = Entity.objects.present().filter(type=EntityType.FINDING)
    before = {finding.id: finding for finding in findings.plain()}
    after = before | {id: e for id, e in draft.entities.items() if e.type == EntityType.FINDING}
    holders = Counter(code for e in after.values() if not e.withdrawn for code in e.codes)
    for finding in before.values():
        for code in finding.codes:
            if code.startswith(LABEL_CODE) and holders[code] != 1:
                raise Conflict(f"The classifier needs one finding with the code {code}.")
