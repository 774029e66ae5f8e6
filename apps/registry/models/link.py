from django.db import models

from apps.jobs import Job, Status


class LinkModelManager(models.Manager["LinkModel"]):
    def active(self) -> "LinkModel | None":
        return self.filter(status=Status.DONE).order_by("graph_version", "pk").last()


class LinkModel(Job):
    """One training of AHTM on the live graph and, once it is done, the model that came of it."""

    minutes = models.FloatField("time allowed, in minutes")
    progress = models.FloatField(default=0)
    graph_version = models.PositiveBigIntegerField(null=True)
    file = models.FileField(upload_to="link-models", blank=True)
    hits_at_10 = models.FloatField("held-out Hits@10", null=True)
    mrr = models.FloatField("held-out MRR", null=True)

    objects = LinkModelManager()

    def __str__(self) -> str:
        return f"AHTM {self.pk}"


class DiseasePredictions(models.Model):
    """A model's predicted links for one disease, kept so that an assessment needs no PyTorch."""

    model = models.ForeignKey(LinkModel, models.CASCADE, related_name="predictions")
    disease = models.TextField()
    links = models.JSONField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("model", "disease"), name="one_per_disease"),
        )

    def __str__(self) -> str:
        return f"{self.model}: {self.disease}"
