from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from apps.command import bounded
from apps.registry import vision_command as shared
from ml.files import write_whole
from ml.vision import GATE


class Command(shared.VisionCommand):
    help = (
        "Train the gate that ships with ClinKG, on frontal chest films. It takes no other images."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        shared.add_data(parser)
        parser.add_argument("--out", type=Path, required=True, help="a folder for the run")
        parser.add_argument("--minutes", type=bounded(float, 0.001, 1000), default=30)

    def handle(self, *args: str, **options: Any) -> None:
        data, out = shared.data_of(options), options["out"]
        data.require_examples("train", "valid")
        from ml.vision.training.gate import build_gate

        write_whole(out / GATE.name, build_gate(data, out, options["minutes"]))
        self.stdout.write(f"Wrote {out / GATE.name}")
