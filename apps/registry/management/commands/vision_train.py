from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from apps.command import bounded
from apps.registry.vision_command import TrainingExtraCommand, add_text_encoder, derive_zero_shot


class Command(TrainingExtraCommand):
    help = (
        "Train a classifier on NIH ChestX-ray14, calibrate it, and derive its zero-shot findings. "
        "Run it again with the same --out to resume."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("data", type=Path, help="the data set's folder")
        parser.add_argument("--out", type=Path, required=True, help="the model's folder")
        parser.add_argument("--backbone", default="efficientnet_b0.ra_in1k", help="a timm network")
        parser.add_argument(
            "--minutes",
            type=bounded(float, 0.01, 100_000),
            default=40,
            help="of fine-tuning, in all runs together (default: %(default)s)",
        )
        add_text_encoder(parser)

    def handle(self, *args: str, **options: Any) -> None:
        from ml.vision.building import build

        out = options["out"]
        heads = build(options["data"], out, options["backbone"], options["minutes"])
        heads.save(out)  # it serves even if the text encoder cannot be downloaded
        derive_zero_shot(out, options["text_encoder"])
        self.stdout.write(f"To use it, set CLINKG_VISION_MODEL={out.resolve()}")
