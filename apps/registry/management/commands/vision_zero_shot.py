import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from apps.registry.vision_command import TrainingExtraCommand, add_text_encoder, derive_zero_shot


class Command(TrainingExtraCommand):
    help = "Derive the zero-shot findings again, from the live graph. It needs no images."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder",
            type=Path,
            help="a model to update, or a new folder for a copy of the one in use",
        )
        add_text_encoder(parser)

    def handle(self, *args: str, **options: Any) -> None:
        folder = options["folder"]
        if not folder.exists():
            shutil.copytree(settings.VISION_MODEL, folder)
        for head in derive_zero_shot(folder, options["text_encoder"]).card.zero_shot:
            mix = ", ".join(f"{label} {share:.0%}" for label, share in head.mix.items())
            self.stdout.write(f"{head.name}: {mix}")
        self.stdout.write(f"To use it, set CLINKG_VISION_MODEL={folder.resolve()}")
