import uuid
from typing import TYPE_CHECKING, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from apps.jobs import Status

if TYPE_CHECKING:
    from apps.assessments.models.entry import Entry


class Priority(models.IntegerChoices):
    """The worklist's order, highest first."""

    DISMISSED = 0  # refused or failed, and taken off the list
    REFUSED = 1
    QUIET = 2
    FLAGGED = 3
    UNKNOWN = 4  # waiting or failed, so it may be anything
    POSSIBLY_URGENT = 5
    URGENT = 6


class CaseQuerySet(models.QuerySet["Case"]):
    def listed(self) -> Self:
        """All but laterals and such that came with their study's frontal, whose page has them."""
        has_frontal = Case.objects.filter(
            pk=models.OuterRef("pk"),
            latest__overridable=True,
            latest__upload__assessments__film__study=models.F("latest__film__study"),
            latest__upload__assessments__status=Status.DONE,
        )
        return self.filter(~models.Q(priority=Priority.REFUSED) | ~models.Exists(has_frontal))

    def as_rows(self) -> Self:
        related = self.select_related("latest__film__study", "latest__requested_by")
        return related.defer("latest__result", "latest__context")


class Case(models.Model):
    """One film or consult: its assessments, and what clinicians have made of them.

    It is the worklist's row, and is kept narrow so that searching all of them is quick.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    latest = models.OneToOneField("Assessment", models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    version = models.PositiveIntegerField(default=0, help_text="The number of its last entry.")
    signed = models.BooleanField(default=False)
    priority = models.PositiveSmallIntegerField(choices=Priority, default=Priority.UNKNOWN)
    headline = models.TextField(blank=True)
    words = models.TextField(blank=True, help_text="What a search finds it by.")

    objects = CaseQuerySet.as_manager()

    class Meta:
        indexes = (
            models.Index(fields=("signed", "-priority", "-created_at"), name="case_triage"),
            models.Index(fields=("signed", "-created_at"), name="case_recency"),
        )

    def __str__(self) -> str:
        return f"Case {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("assessment", args=[self.latest_id])

    def journal(self) -> list[Entry]:
        """Its entries as of this reading of it, though more may have been added since."""
        return list(self.entries.filter(number__lte=self.version).select_related("author"))

    @property
    def urgent(self) -> bool:
        return self.priority >= Priority.POSSIBLY_URGENT
