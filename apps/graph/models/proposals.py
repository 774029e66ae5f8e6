from django.conf import settings
from django.db import models

from apps.graph.models.facts import Statement


class Proposal(Statement):
    """Kept apart from the triples, so that nothing can recommend from it."""

    class Action(models.TextChoices):
        RECORD = "record", "Record it"
        RETIRE = "retire", "Retire it, as it is wrong"

    class Status(models.TextChoices):
        OPEN = "open"
        APPROVED = "approved"
        REJECTED = "rejected"

    action = models.CharField(max_length=8, choices=Action, default=Action.RECORD)
    why = models.TextField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="proposals")
    created_at = models.DateTimeField("proposed", auto_now_add=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN, db_index=True)
    decided_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    answer = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.action.capitalize()} “{super().__str__()}”"
