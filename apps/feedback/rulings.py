"""Keep the rulings in step with the journals, which are the truth."""

from itertools import batched

from django.db import transaction
from django.db.models import QuerySet

from apps.assessments.models import Assessment, Entry
from apps.feedback.models import Ruling, week_of

BATCH = 500


def standing() -> QuerySet[Ruling]:
    """As of now. One that was taken back is among them, with no verdict."""
    _copy(after=0)  # all of them, as entries may commit in another order than that of their keys
    return Ruling.objects.filter(stands=True)


def keep_up() -> None:
    """Workers copy the newest as they go, so that a page which is seldom opened finds few left."""
    _copy(after=Ruling.objects.values_list("pk", flat=True).last() or 0)


def _copy(after: int) -> None:
    new = Entry.objects.filter(
        pk__gt=after, kind=Entry.Kind.DECISION, section="findings", ruling=None
    )
    for keys in batched(new.order_by("pk").values_list("pk", flat=True), BATCH, strict=False):
        _copy_batch(keys)


def _copy_batch(keys: tuple[int, ...]) -> None:
    columns = "pk", "assessment__film", "item", "name", "verdict", "suggested", "at"
    entries = Entry.objects.filter(pk__in=keys).order_by("pk").values_list(*columns)
    films = {film for _, film, *_ in entries if film}
    refused = Assessment.objects.filter(film__in=films, override__isnull=False)
    passed = films - set(refused.values_list("film", flat=True))
    rulings = [
        Ruling(
            entry_id=pk,
            film_id=film,
            finding=finding,
            name=name,
            verdict=verdict,
            flagged=flagged,
            week=week_of(at),
            stands=film in passed,
        )
        for pk, film, finding, name, verdict, flagged, at in entries
    ]
    with transaction.atomic():
        Ruling.objects.bulk_create(rulings, ignore_conflicts=True)  # another process may be at it
        # Not as a subquery, for which SQLite would search by finding, and so read most rulings.
        every = Ruling.objects.filter(film__in=passed).values_list("film", "finding", "pk")
        last = {(film, finding): pk for film, finding, pk in sorted(every)}
        outdated = [pk for film, finding, pk in every if pk != last[film, finding]]
        Ruling.objects.filter(pk__in=outdated).update(stands=False)
