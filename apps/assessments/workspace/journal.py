"""Add to a case. An action applies to the case as it then stands, so none undoes another's."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import User
from apps.assessments.concluding import conclude, reading_of
from apps.assessments.items import standing
from apps.assessments.models import Assessment, Case, Entry
from apps.assessments.triage import triage
from apps.graph.store import current_graph
from apps.jobs import Status

MAX_ENTRIES = 2000
RULINGS: dict[str, Any] = {Entry.Verdict.ACCEPTED: "confirmed", Entry.Verdict.REJECTED: "rejected"}


class Declined(Exception):
    """Nothing was changed. The message says why."""


class Draft:
    """What one action is about to do."""

    def __init__(self, case: Case, user: User) -> None:
        if case.latest.result is None:
            raise Declined("There is no result to work on.")
        self.case, self.user, self.result = case, user, case.latest.result
        self.context: dict[str, Any] = deepcopy(case.latest.context)
        self.earlier = case.journal()
        self.entries: list[Entry] = []

    def write(self, kind: Entry.Kind, text: str, **fields: Any) -> None:
        number = self.case.version + len(self.entries) + 1
        if number > MAX_ENTRIES:
            raise Declined(f"This case has {MAX_ENTRIES:,} entries, and takes no more.")
        self.entries.append(
            Entry(case=self.case, number=number, kind=kind, author=self.user, text=text, **fields)
        )


def record(case_id: UUID, user: User, act: Callable[[Draft], None]) -> int:
    """Returns the version that it applied to.

    The advice is worked out under no lock. If another's entry came meanwhile, it is redone.
    """
    while True:
        draft = Draft(Case.objects.select_related("latest__film__study").get(pk=case_id), user)
        act(draft)
        if not draft.entries or _commit(draft, *_reassessed(draft)):
            return draft.case.version


def _reassessed(draft: Draft) -> tuple[Assessment, dict[str, Any]]:
    """The assessment that is now the latest, and what changes on the worklist."""
    old = draft.case.latest
    rulings = {
        entry.item: RULINGS[entry.verdict]
        for entry in standing(draft.earlier + draft.entries).values()
        if entry.section in ("findings", "differential")
    }
    context = draft.context | ({"rulings": rulings} if rulings or "rulings" in old.context else {})
    if context == old.context:
        return old, {}
    new = Assessment(
        case=draft.case,
        film=old.film,
        file_name=old.file_name,
        requested_by=draft.user,
        context=context,
        status=Status.DONE,
        finished_at=timezone.now(),
    )
    result = conclude(new, reading_of(draft.result), current_graph())
    new.result = result.model_dump(mode="json")
    return new, triage(new, result)


@transaction.atomic
def _commit(draft: Draft, latest: Assessment, row: dict[str, Any]) -> bool:
    case, last = draft.case, draft.entries[-1]
    signed = case.signed or last.kind == Entry.Kind.SIGNATURE
    unchanged = Case.objects.filter(pk=case.pk, version=case.version)
    if not unchanged.update(version=last.number, latest_id=latest.id, signed=signed, **row):
        return False
    if latest != case.latest:
        latest.save(force_insert=True)
    for entry in draft.entries:
        entry.assessment = latest
    Entry.objects.bulk_create(draft.entries)
    return True
