from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from pydantic import TypeAdapter

from apps.jobs import Job, Status
from ml.graph.prediction import Prediction

if TYPE_CHECKING:
    from ml.ahtm.model import Model

PREDICTIONS = TypeAdapter(list[Prediction])


class LinkModelManager(models.Manager["LinkModel"]):
    def get_queryset(self) -> models.QuerySet[LinkModel]:
        return super().get_queryset().defer("stored_discoveries")

    def active(self) -> LinkModel | None:
        return self.filter(status=Status.DONE).exclude(file="").order_by("finished_at").last()


class LinkModel(Job):
    """One training of AHTM on the live graph. It is refused if the model in use does better."""

    minutes = models.FloatField("time allowed, in minutes")
    afresh = models.BooleanField(default=False, help_text="Even if a warm start would do.")
    started_from = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    progress = models.FloatField(default=0)
    graph_version = models.PositiveBigIntegerField(null=True)
    file = models.FileField(upload_to="link-models", blank=True)
    hits_at_10 = models.FloatField("held-out Hits@10", null=True)
    mrr = models.FloatField("held-out MRR", null=True)
    stored_discoveries = models.JSONField(default=list)

    objects = LinkModelManager()

    def __str__(self) -> str:
        return f"AHTM {self.pk}"

    def read(self) -> bytes:
        with self.file.open("rb") as file:
            return file.read()

    def load(self) -> Model:
        from ml.ahtm import storage

        return storage.load(self.read())

    def withdraw(self, reason: str) -> None:
        """It no longer counts as current, so `serve` trains another."""
        row = LinkModel.objects.filter(pk=self.pk)
        row.update(status=Status.REFUSED, reason=reason, graph_version=None)

    @cached_property
    def discoveries(self) -> list[Prediction]:
        """The curators' queue, as of the last training."""
        return PREDICTIONS.validate_python(self.stored_discoveries)
