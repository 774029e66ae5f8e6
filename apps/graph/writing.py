"""The one way that the graph is written: whole, as a new version, and with its history."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import Model

from apps.accounts.models import User
from apps.graph.draft import DETAILS, Conflict, Draft, chunks
from apps.graph.models import Change, Edit, Entity, Triple
from apps.graph.models.facts import COLUMNS, columns_of, search_terms
from apps.graph.planning import Plan, Update, make_plan


class Overtaken(Conflict):
    def __init__(self) -> None:
        super().__init__("The graph was changed meanwhile. Nothing was saved: please try again.")


def save(draft: Draft, summary: str, author: User | None, why: str = "") -> Change | None:
    """None if the graph already says all that."""
    plan = make_plan(draft)
    return commit(plan, Change(summary=summary, author=author, why=why)) if plan else None


@transaction.atomic
def commit(plan: Plan, change: Change) -> Change:
    change.version = plan.draft.version + 1
    try:
        change.save(force_insert=True)  # of two plans on one version, only one gets past this
    except IntegrityError:
        raise Overtaken from None
    _write_entities(plan, change)
    _write_triples(plan, change)
    edits = (
        *(_edit(change, update, entity_id=update.pk) for update in plan.entity_updates.values()),
        *(_edit(change, update, triple_id=update.pk) for update in plan.triple_updates.values()),
    )
    Edit.objects.bulk_create(edits, batch_size=1000)
    if len(plan.new_triples) > 1000:
        with connection.cursor() as cursor:  # or the planner goes on taking the tables for small
            for model in (Entity, Triple):
                cursor.execute(f"ANALYZE {model._meta.db_table}")
    return change


def _edit(change: Change, update: Update, **row: int) -> Edit:
    before, after = (
        {name: side[name] for name in update.altered()} for side in (update.old, update.new)
    )
    return Edit(change=change, before=before, after=after, **row)


def _write_entities(plan: Plan, change: Change) -> None:
    def rows() -> Iterator[list[Any]]:
        for key in (*plan.new_entities, *plan.entity_updates):
            entity = plan.draft.entities[key]
            columns = columns_of(entity)
            yield [*(columns[name] for name in COLUMNS), search_terms(entity), change.version]

    _upsert(Entity, COLUMNS[:1], [*COLUMNS[1:], "terms"], rows())


def _write_triples(plan: Plan, change: Change) -> None:
    keys = [*plan.new_triples, *plan.triple_updates]
    pks: dict[str, int] = {}
    for chunk in chunks({end for head, _, tail in keys for end in (head, tail)}):
        pks.update(Entity.objects.filter(key__in=chunk).values_list("key", "pk"))
    defaults = plan.draft.defaults()

    def rows() -> Iterator[list[Any]]:
        for key in keys:
            head, relation, tail = key
            update = plan.triple_updates.get(key)
            strength, source, review = (
                update.new if update else {**defaults, **plan.draft.triples[key]}
            ).values()
            yield [
                pks[head],
                str(relation),
                pks[tail],
                strength,
                source,
                str(review),
                change.version,
            ]

    _upsert(Triple, ("head_id", "relation", "tail_id"), DETAILS, rows())


def _upsert(
    model: type[Model], identity: Sequence[str], details: Sequence[str], rows: Iterable[list[Any]]
) -> None:
    """`bulk_create` would do, at five times the cost, and all of it with the database locked."""
    columns = [*identity, *details, "added_in_id"]
    statement = (
        f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) "
        f"VALUES ({', '.join(['%s'] * len(columns))}) ON CONFLICT ({', '.join(identity)}) "
        f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in details)}"
    )
    with connection.cursor() as cursor:
        for chunk in chunks(rows, 20_000):
            cursor.executemany(statement, chunk)
