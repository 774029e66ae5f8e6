from argparse import ArgumentParser
from typing import Any

from apps.registry import vision_command as shared


class Command(shared.VisionCommand):
    help = (
        "Train a classifier on labelled films, calibrate it, and add it to the registry. "
        "Run it again with the same --out to resume."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        shared.add_data(parser)
        shared.add_recipe(parser)
        shared.add_registration(parser)

    def handle(self, *args: str, **options: Any) -> None:
        data, out = shared.data_of(options), options["out"]
        from ml.vision.training.building import build

        bundle = build(data, shared.recipe_of(options), out)
        self.add(bundle, out.resolve().name, options)
