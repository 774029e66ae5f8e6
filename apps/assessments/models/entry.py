from django.conf import settings
from django.db import models
from django.utils import timezone

from apps.assessments.models.assessment import Assessment
from apps.assessments.models.case import Case


class Entry(models.Model):
    """One thing that a clinician did to a case. Entries are only ever added.

    Those up to the signature make the report, and those after it are its addenda.
    """

    class Kind(models.TextChoices):
        CONTEXT = "context"
        DECISION = "decision"
        NOTE = "note"
        SIGNATURE = "signature"

    class Verdict(models.TextChoices):
        ACCEPTED = "accepted"
        REJECTED = "rejected"

    case = models.ForeignKey(Case, models.CASCADE, related_name="entries")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=9, choices=Kind)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    assessment = models.ForeignKey(
        Assessment, models.CASCADE, related_name="+", help_text="The latest, once this was done."
    )
    text = models.TextField(help_text="The note, or in words what was done.")

    # Of a decision
    section = models.CharField(max_length=12, blank=True, help_text="The result's list.")
    item = models.TextField(blank=True, help_text="Its key there; of a finding, its id.")
    name = models.TextField(blank=True)
    verdict = models.CharField(
        max_length=8, choices=Verdict, blank=True, help_text="Blank takes a decision back."
    )
    suggested = models.BooleanField(
        default=True, help_text="False for a finding that the classifier had not flagged."
    )

    class Meta:
        ordering = ("number",)
        verbose_name_plural = "entries"
        constraints = (models.UniqueConstraint(fields=("case", "number"), name="one_entry"),)

    def __str__(self) -> str:
        return f"Entry {self.number} of case {self.case_id}"
