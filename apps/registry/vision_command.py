"""What the vision commands share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.command import ClinKGCommand
from apps.graph.store import current_graph
from ml.heterokg import TEXT_ENCODER
from ml.vision.heads import Heads


class TrainingExtraCommand(ClinKGCommand):
    """Needs the `train` extra, which a site that only serves does without."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except ModuleNotFoundError as error:
            raise CommandError(f'{error.name} is missing; run pip install ".[train]"') from None


def add_text_encoder(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--text-encoder", default=TEXT_ENCODER, help="a Hugging Face model or folder"
    )


def derive_zero_shot(folder: Path, encoder: str) -> Heads:
    from ml.heterokg.zero_shot import with_zero_shot

    heads = with_zero_shot(Heads.load(folder), current_graph(), encoder)
    heads.save(folder)
    return heads
