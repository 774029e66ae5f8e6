"""Which cases the worklist shows, and in what order."""

from dataclasses import dataclass
from datetime import timedelta

from django import forms
from django.utils import timezone

from apps.assessments.models import Case, Priority
from apps.assessments.models.case import CaseQuerySet
from apps.assessments.triage import searchable

PAGE_SIZE = 25
MAX_PAGE = 400
MAX_WORDS = 8
PRIORITIES = {
    "urgent": (Priority.URGENT, Priority.POSSIBLY_URGENT),
    "flagged": (Priority.URGENT, Priority.POSSIBLY_URGENT, Priority.FLAGGED),
    "quiet": (Priority.QUIET,),
    "unassessed": (Priority.UNKNOWN, Priority.REFUSED),
}


@dataclass(frozen=True)
class Page:
    cases: list[Case]
    number: int
    more: bool


class Filters(forms.Form):
    q = forms.CharField(required=False, max_length=200)
    state = forms.ChoiceField(
        required=False, choices=[("", "To review"), ("signed", "Signed"), ("all", "All")]
    )
    priority = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Any result"),
            ("urgent", "Urgent"),
            ("flagged", "Something flagged"),
            ("quiet", "Nothing flagged"),
            ("unassessed", "Waiting or not assessed"),
        ],
    )
    days = forms.TypedChoiceField(
        label="Received",
        required=False,
        coerce=int,
        choices=[("", "Any time"), (1, "Last 24 hours"), (7, "Last 7 days"), (30, "Last 30 days")],
    )
    page = forms.IntegerField(required=False, min_value=1, max_value=MAX_PAGE)

    def shown(self) -> Page:
        """A filter that makes no sense is left out. Nothing counts the whole list."""
        self.is_valid()
        number = self.cleaned_data.get("page") or 1
        start = (number - 1) * PAGE_SIZE
        # The keys first, so that only the rows shown are joined to their studies.
        keys = list(self._cases().values_list("pk", flat=True)[start : start + PAGE_SIZE + 1])
        rows = Case.objects.as_rows().in_bulk(keys[:PAGE_SIZE])
        cases = [rows[key] for key in keys if key in rows]
        return Page(cases, number, more=len(keys) > PAGE_SIZE and number < MAX_PAGE)

    def _cases(self) -> CaseQuerySet:
        chosen = self.cleaned_data
        words = searchable(chosen.get("q", "")).split()[:MAX_WORDS]
        cases = to_review()
        if chosen.get("state") == "signed":
            cases = Case.objects.filter(signed=True).order_by("-created_at")
        elif chosen.get("state") == "all" or words:  # whoever looks for a patient wants them all
            cases = Case.objects.listed().order_by("signed", "-priority", "-created_at")
        if priority := chosen.get("priority"):
            cases = cases.filter(priority__in=PRIORITIES[priority])
        if days := chosen.get("days"):
            cases = cases.filter(created_at__gte=timezone.now() - timedelta(days))
        for word in words:
            cases = cases.filter(words__contains=word)
        return cases


def to_review() -> CaseQuerySet:
    waiting = Case.objects.listed().filter(signed=False).exclude(priority=Priority.DISMISSED)
    return waiting.order_by("-priority", "-created_at")


def urgent_count() -> int:
    return Case.objects.filter(signed=False, priority__in=PRIORITIES["urgent"]).count()
