"""What the benchmarks run on."""

import os
import sys
from itertools import cycle
from pathlib import Path

import numpy as np
import pydicom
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


def large_dicom(path: Path, syntax: pydicom.uid.UID) -> Path:
    """RG1 at a detector's usual size: 3000 px, 12 bits, with a detector's grain."""
    dataset = pydicom.dcmread(RG1)
    smooth = Image.fromarray(dataset.pixel_array / np.float32(8)).resize((3000, 3000))
    grainy = np.asarray(smooth) + np.random.default_rng(0).normal(0, 4, (3000, 3000))
    dataset.set_pixel_data(grainy.clip(0, 4095).astype(np.uint16), "MONOCHROME1", 12)
    dataset.WindowCenter, dataset.WindowWidth = 1875, 3750
    if syntax.is_compressed:
        dataset.compress(syntax)
    dataset.save_as(path)
    return path


def distinct(paths: list[Path], count: int, folder: Path) -> list[Path]:
    """Copies that differ where no reader looks, as a film that is known already is less work."""
    folder.mkdir(parents=True)
    copies = [folder / f"{n}{paths[0].suffix}" for n in range(count)]
    for copy, path in zip(copies, cycle(paths)):
        data, mark = path.read_bytes(), os.urandom(16)
        copy.write_bytes(data + mark if path.suffix == ".png" else data[:112] + mark + data[128:])
    return copies
