from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from apps.registry.vision_command import TrainingExtraCommand


class Command(TrainingExtraCommand):
    help = "Measure a classifier on the test films of NIH ChestX-ray14."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("data", type=Path, help="the data set's folder")
        parser.add_argument(
            "--model", type=Path, default=settings.VISION_MODEL, help="default: the one in use"
        )

    def handle(self, *args: str, **options: Any) -> None:
        from ml.vision.evaluation import evaluate
        from ml.vision.model import VisionModel

        for line in evaluate(VisionModel(options["model"]), options["data"]):
            self.stdout.write(line)
