"""What the benchmarks run on."""

import os
import sys
from pathlib import Path

from PIL import Image

from tests.films import RG1

RUNS = 24


def folder_in(variable: str) -> Path:
    return Path(os.environ.get(variable) or sys.exit(f"Set {variable} to the data set's folder"))


def nih() -> Path:
    """The folder of NIH ChestX-ray14, laid out as docs/classifier.md describes."""
    return folder_in("CLINKG_NIH")


def films(scratch: Path) -> dict[str, list[Path]]:
    """`RUNS` files of each kind: the usual ones, and one with ten times their pixels."""
    usual = sorted(nih().rglob("*.png"))[:RUNS]
    large = scratch / "large.png"
    Image.open(usual[0]).resize((3240, 3240), Image.Resampling.BICUBIC).save(large)
    return {
        "1024 px PNG": usual,
        "3240 px PNG": [large] * RUNS,
        "1841 x 1955 DICOM": [RG1] * RUNS,
    }
