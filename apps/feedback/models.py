from datetime import date, datetime, timedelta

from django.db import models
from django.utils import timezone

from apps.assessments.models import Entry
from apps.studies.models import Film


def week_of(moment: datetime) -> date:
    """Its Monday, in the site's time zone."""
    day = timezone.localdate(moment)
    return day - timedelta(day.weekday())


class Ruling(models.Model):
    """A journal's entry on a finding, copied with its film.

    An entry reaches its film only through an assessment, whose rows are large and far apart.
    Counting these copies reads none.
    """

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="ruling")
    film = models.ForeignKey(Film, models.CASCADE, null=True, related_name="+")
    finding = models.TextField(help_text="Its id when it was ruled on.")
    name = models.TextField()
    verdict = models.CharField(max_length=8, choices=Entry.Verdict, blank=True)
    flagged = models.BooleanField()
    week = models.DateField()
    stands = models.BooleanField(
        help_text="It is the last on its film and finding, and the gate passed that film."
    )

    class Meta:
        indexes = (
            models.Index(
                fields=("finding", "name", "verdict", "flagged", "week", "stands"),
                name="ruling_counts",
            ),
        )

    def __str__(self) -> str:
        return f"Ruling {self.pk}"


class Tally(models.Model):
    """What the classifier said of the films that it first read in one week."""

    week = models.DateField(primary_key=True)
    findings = models.JSONField(default=dict, help_text="Id -> its name, then its `tally.Scores`.")

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"Tally of {self.week}"
