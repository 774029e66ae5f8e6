from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management import CommandError

from apps.registry import vision_command as shared
from ml.vision.bundle import Bundle
from ml.vision.model import VisionModel


class Command(shared.VisionCommand):
    help = "Add to the registry a classifier that vision_train made on another machine."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="that training's --out")
        shared.add_registration(parser)

    def handle(self, *args: str, **options: Any) -> None:
        folder = options["folder"]
        try:
            bundle = Bundle.load(folder)
            model = VisionModel(bundle)
            model.outputs(np.zeros((model.side, model.side), np.float32))
        except OSError:
            raise
        except Exception:  # each of three libraries has its own kinds
            raise CommandError(
                f"the classifier in {folder} is damaged, or of another format"
            ) from None
        self.add(bundle, folder.resolve().name, options)
