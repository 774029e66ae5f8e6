import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse

from apps.assessments.result import NOTICE, Result
from apps.jobs import Job
from apps.studies.models import Study


class Assessment(Job):
    """Its result is written once, whatever later becomes of the graph or the models."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    study = models.ForeignKey(Study, models.CASCADE, null=True, related_name="assessments")
    requested_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    context = models.JSONField(default=dict)
    headline = models.TextField(blank=True, help_text="For lists, which need not load the result.")
    result = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"Assessment {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("assessment", args=[self.id])

    def report(self) -> dict[str, Any]:
        """What the page, the API and the command line all show: see `result.Report`."""
        return {
            "id": str(self.study_id or self.id),
            "page": self.get_absolute_url(),
            "file": self.study.file_name if self.study else None,
            "status": self.status,
            "reason": self.reason or None,
            "created_at": self.created_at.isoformat(),
            **Result().model_dump(mode="json"),
            **(self.result or {}),
            "notice": NOTICE,
            "model_card": reverse("model-card"),
        }
