import uuid
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.urls import reverse

from apps.assessments.models.case import Case
from apps.assessments.result import Result, StudyFilm, describe_study
from apps.jobs import PENDING, Job, Status
from apps.registry.notice import NOTICE
from apps.studies.models import Film


class Upload(models.Model):
    """Files that came together."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    skipped = models.JSONField(default=list, help_text="The names of those that are no images.")

    def __str__(self) -> str:
        return f"Upload {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.id])

    def lead(self) -> Assessment:
        """The assessment that speaks for the study of the first image."""
        return self.assessments.in_order()[0].for_study()


class AssessmentQuerySet(models.QuerySet["Assessment"]):
    def in_order(self) -> Self:
        return self.order_by("created_at")

    def brief(self) -> Self:
        return self.select_related("film__study", "requested_by").defer("result")


class Assessment(Job):
    """Its result is written once, whatever later becomes of the graph or the models."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    case = models.ForeignKey(Case, models.CASCADE, related_name="assessments")
    upload = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="assessments")
    film = models.ForeignKey(Film, models.CASCADE, null=True, related_name="assessments")
    file_name = models.CharField(max_length=255, blank=True)
    requested_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    context = models.JSONField(default=dict)
    overridable = models.BooleanField(default=False, help_text="It was the gate that refused it.")
    overrides = models.OneToOneField("self", models.CASCADE, null=True, related_name="override")
    override_reason = models.TextField(blank=True)
    result = models.JSONField(null=True)

    objects = AssessmentQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Assessment {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("assessment", args=[self.id])

    def for_study(self) -> Assessment:
        """The one that speaks for the study: for a lateral, that of the frontal that came with it.

        While a film that may prove to be that frontal is pending, this one counts as running.
        """
        if not (self.overridable and self.upload and self.film and self.film.study):
            return self
        others = self.upload.assessments.in_order()
        frontal = others.filter(film__study=self.film.study, status=Status.DONE)
        possible = models.Q(film__study=self.film.study) | models.Q(film__study=None)
        # In this order, so that one that ends between the two queries is not missed by both.
        waiting = others.filter(possible, status__in=PENDING).exists()
        if (found := frontal.first()) is None and waiting:
            self.status, self.reason, self.overridable = Status.RUNNING, "", False
        return found or self

    def of_another_film(self) -> Assessment | None:
        """The latest finished assessment of this study, whenever its film came."""
        if not (self.film and self.film.study_id):
            return None
        others = Assessment.objects.filter(film__study=self.film.study_id, status=Status.DONE)
        return others.exclude(film=self.film).brief().in_order().last()

    def _study(self) -> dict[str, Any] | None:
        if not (self.film and (study := self.film.study)):
            return None
        films = [
            StudyFilm(
                id=self.film.id, view=self.film.view, this=True, readable=bool(self.film.preview)
            )
        ]
        others = Assessment.objects.filter(film__study=study).exclude(film=self.film).brief()
        for film, latest in {other.film: other for other in others.in_order()}.items():
            if film:
                films.append(
                    StudyFilm(
                        id=film.id,
                        view=film.view,
                        readable=bool(film.preview),
                        page=latest.get_absolute_url(),
                        refusal=latest.reason or None,
                    )
                )
        return describe_study(study, films)

    def report(self) -> dict[str, Any]:
        """What the page, the API and the command line all show: see `result.Report`."""
        return {
            "id": str(self.id),
            "page": self.get_absolute_url(),
            "file": self.file_name or None,
            "status": self.status,
            "reason": self.reason or None,
            "overridable": self.overridable,
            "created_at": self.created_at.isoformat(),
            "study": self._study(),
            "latest": str(self.case.latest_id),
            "signed": self.case.signed,
            **Result().model_dump(mode="json"),
            **(self.result or {}),
            "notice": NOTICE,
            "model_card": reverse("model-card"),
        }
