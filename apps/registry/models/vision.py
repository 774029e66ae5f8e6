from functools import cached_property

from django.conf import settings
from django.core.files.base import ContentFile
from django.db import models
from django.urls import reverse
from pydantic import TypeAdapter

from apps.jobs import Job, Status
from ml.vision.bundle import CARD, Bundle, Reference
from ml.vision.card import Calibration, Card, Point, ZeroShot

ZERO_SHOT = TypeAdapter(list[ZeroShot])


class ClassifierManager(models.Manager["Classifier"]):
    def register(self, bundle: Bundle, name: str, *, shipped: bool = False) -> Classifier:
        """The same bundle twice is one version."""
        digest = bundle.digest()
        if known := self.filter(digest=digest).first():
            return known
        return self.create(
            name=name,
            digest=digest,
            shipped=shipped,
            stored_card=CARD.dump_python(bundle.card, mode="json"),
            network=ContentFile(bundle.network, "network.onnx"),
            reference=ContentFile(bundle.reference.pack(), "reference.safetensors"),
        )


def stored_name(classifier: Classifier, filename: str) -> str:
    return f"classifiers/{classifier.digest[:16]}/{filename}"


class Classifier(models.Model):
    """One version of the image classifier. It is never changed, since results name it."""

    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True)
    shipped = models.BooleanField(default=False)
    stored_card = models.JSONField()
    network = models.FileField(upload_to=stored_name)
    reference = models.FileField(upload_to=stored_name)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = ClassifierManager()

    def __str__(self) -> str:
        return f"{self.name} ({self.digest[:8]})"

    def get_absolute_url(self) -> str:
        return reverse("model-card", args=[self.pk])

    @cached_property
    def card(self) -> Card:
        return CARD.validate_python(self.stored_card)

    def read_reference(self) -> Reference:
        with self.reference.open("rb") as file:
            return Reference.unpack(file.read())

    def bundle(self) -> Bundle:
        with self.network.open("rb") as file:
            return Bundle(self.card, file.read(), self.read_reference())

    def last_activation(self) -> Activation:
        """For one that was never in use, an unsaved one at its default thresholds."""
        return self.activations.order_by("pk").last() or Activation(classifier=self)

    def latest_derivation(self) -> Derivation | None:
        return self.derivations.filter(status=Status.DONE).order_by("graph_version", "pk").last()


class Activation(models.Model):
    """A classifier put in use with its thresholds. The latest holds; the rest are history."""

    classifier = models.ForeignKey(Classifier, models.PROTECT, related_name="activations")
    points = models.JSONField(default=dict, help_text="Label -> its place on the card's curve.")
    note = models.TextField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        get_latest_by = "pk"

    def __str__(self) -> str:
        return f"{self.classifier}, activation {self.pk}"

    def place(self, head: Calibration) -> int:
        return self.points.get(head.label, head.default)

    def point(self, head: Calibration) -> Point:
        return head.curve[self.place(head)]


class Derivation(Job):
    """HeteroKG's second stage for one classifier, and the zero-shot findings that came of it."""

    classifier = models.ForeignKey(Classifier, models.CASCADE, related_name="derivations")
    graph_version = models.PositiveBigIntegerField(null=True)
    stored_findings = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Derivation {self.pk}"

    def findings(self) -> list[ZeroShot]:
        return ZERO_SHOT.validate_python(self.stored_findings)
