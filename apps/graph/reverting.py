"""Undo a change with a new one, so that the history only ever grows."""

from dataclasses import replace

from django.db.models import Exists, OuterRef

from apps.accounts.models import User
from apps.graph.draft import DETAILS, Conflict, Draft
from apps.graph.models import Change, Edit, Entity, Triple
from apps.graph.writing import save
from ml.graph.schema import Review


def revert(change: Change, author: User, why: str) -> Change | None:
    """Restore the fields that it altered, and withdraw what it added."""
    if change.starter:
        raise Conflict("The starter graph cannot be reverted. Retire the triples that are wrong.")
    draft = Draft()
    edits = change.edits.select_related("entity", "triple__head", "triple__tail")
    for edit in edits.iterator():
        if edit.entity:
            entity = _restored(edit.entity, edit).plain()
            draft.entities[entity.id] = entity
        elif edit.triple:
            triple = _restored(edit.triple, edit)
            draft.triples[triple.key] = {name: getattr(triple, name) for name in DETAILS}
    draft.mark(Triple.objects.filter(added_in=change).keys(), Review.WITHDRAWN)

    # An entity stays if a later change has found a use for it.
    later = Triple.objects.in_use().exclude(added_in=change)
    used = Exists(later.filter(head=OuterRef("pk"))) | Exists(later.filter(tail=OuterRef("pk")))
    for entity in Entity.objects.filter(~used, added_in=change).plain():
        draft.entities[entity.id] = replace(entity, withdrawn=True)
    return save(draft, f"Reverted version {change.version}: {change.summary}", author, why)


def _restored[Row: (Entity, Triple)](row: Row, edit: Edit) -> Row:
    for name, value in edit.before.items():
        if getattr(row, name) not in (edit.after[name], value):
            latest = row.edits.latest("change").change_id
            raise Conflict(f"“{row}” was changed again in version {latest}. Revert that first.")
        setattr(row, name, value)
    return row
