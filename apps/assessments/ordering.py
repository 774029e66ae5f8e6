"""Store what was asked for as queued assessments. The caller sends or runs them."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import AuditEvent, User
from apps.assessments.models import Assessment, Case, Priority, Upload
from apps.assessments.triage import searchable
from apps.jobs import Status
from apps.studies.intake import printable, receive
from apps.studies.unpacking import Found

MAX_SKIPPED = 200  # names kept of an upload's stray files


def prepared(found: Found, **fields: Any) -> Assessment:
    """Not saved yet. A file whose bytes could not be had is refused at once."""
    assessment = Assessment(file_name=_name(found), **fields)
    if found.data is None:
        assessment.status, assessment.reason = Status.REFUSED, found.refusal
        assessment.finished_at = timezone.now()
    else:
        assessment.film = receive(found.data)
    return assessment


def order(files: Iterable[Found], **fields: Any) -> list[Assessment]:
    """One assessment for each distinct image. They appear together, or not at all."""
    upload, assessments = Upload(), dict[object, Assessment]()
    for found in files:
        if not found.skipped:
            assessment = prepared(found, upload=upload, **fields)
            assessments.setdefault(assessment.film_id or assessment.id, assessment)
        elif len(upload.skipped) < MAX_SKIPPED:
            upload.skipped.append(_name(found))
    with transaction.atomic():
        upload.save(force_insert=True)
        return open_cases(*assessments.values())


@transaction.atomic
def open_cases(*assessments: Assessment) -> list[Assessment]:
    """Save each new assessment, with a case of its own."""
    for assessment in assessments:
        priority = Priority.UNKNOWN if assessment.pending else Priority.REFUSED
        words = searchable(assessment.file_name)
        assessment.case = Case(latest_id=assessment.id, priority=priority, words=words)
    Case.objects.bulk_create(assessment.case for assessment in assessments)
    return Assessment.objects.bulk_create(assessments)


@transaction.atomic
def override(refused: Assessment, user: User, reason: str) -> Assessment:
    """Assess a film that the gate refused. Asked twice, it gives the same assessment."""
    fields = _same_request(refused, user) | {"override_reason": reason}
    assessment, new = Assessment.objects.get_or_create(fields, overrides=refused)
    if new:
        Case.objects.filter(latest=refused).update(latest=assessment, priority=Priority.UNKNOWN)
        AuditEvent.objects.create(
            user=user,
            action=AuditEvent.Action.OVERRIDE,
            subject=str(assessment),
            detail=f"{refused.reason} Overridden because: {reason}",
        )
        assessment.send()
    return assessment


@transaction.atomic
def try_again(unassessed: Assessment, user: User, *, with_film: bool) -> None:
    """In the same case, unless it has moved on meanwhile."""
    without = {} if with_film else {"film": None, "upload": None, "file_name": ""}
    assessment = Assessment(**_same_request(unassessed, user) | without)
    if Case.objects.filter(latest=unassessed).update(
        latest_id=assessment.id, priority=Priority.UNKNOWN
    ):
        assessment.save(force_insert=True)
        assessment.send()


@transaction.atomic
def dismiss(unassessed: Assessment, user: User) -> None:
    if Case.objects.filter(latest=unassessed).update(priority=Priority.DISMISSED):
        action, subject = AuditEvent.Action.DISMISS, str(unassessed)
        AuditEvent.objects.create(
            user=user, action=action, subject=subject, detail=unassessed.reason
        )


def _same_request(old: Assessment, user: User) -> dict[str, Any]:
    same = "case", "upload", "film", "file_name", "context"
    return {name: getattr(old, name) for name in same} | {"requested_by": user}


def _name(found: Found) -> str:
    return printable(found.path.name)[-255:]
