"""The models that a new assessment uses."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings
from pydantic import TypeAdapter

from apps.registry.models import DiseasePredictions, LinkModel
from ml.graph.prediction import Prediction

if TYPE_CHECKING:
    from ml.vision.model import VisionModel

PREDICTIONS = TypeAdapter(list[Prediction])


@cache
def vision_model() -> "VisionModel":
    from ml.vision.model import VisionModel  # only in a worker, and after its fork

    return VisionModel(settings.VISION_MODEL)


def predictions(model: LinkModel | None, diseases: list[str]) -> Iterable[Prediction]:
    rows = DiseasePredictions.objects.filter(model=model, disease__in=diseases).order_by("pk")
    return [link for row in rows for link in PREDICTIONS.validate_python(row.links)]
