"""From a file's bytes to the model's input, beside TorchXRayVision. It needs the `peer` extra."""

import tempfile
import warnings
from contextlib import closing
from pathlib import Path

import torchxrayvision as xrv
from pydicom import uid

from benchmarks.inputs import RUNS, films, large_dicom
from benchmarks.timing import side_by_side
from ml.imaging.isolation import Decoder
from ml.imaging.model_input import model_input

SIDE = 224


def peer_input(path: Path) -> object:
    """As its own example script reads a film."""
    cropped = xrv.datasets.XRayCenterCrop()(xrv.utils.load_image(str(path)))
    return xrv.datasets.XRayResizer(SIDE)(cropped)


def compare(kind: str, paths: list[Path]) -> None:
    with closing(Decoder()) as decoder:  # as in service, so the pipe's cost is counted
        timings = side_by_side(
            lambda path: model_input(decoder.read(path.read_bytes()).pixels, SIDE),
            peer_input,
            paths,
        )
        status = Path(f"/proc/{decoder.process.pid}/status").read_text()
    peak = int(status.split("VmHWM:")[1].split()[0]) / 1000
    print(f"{kind}: {timings}; the decoder's peak memory {peak:.0f} MB")


def main(scratch: Path) -> None:
    warnings.simplefilter("ignore")
    kinds = films(scratch)
    for name, syntax in (
        ("uncompressed", uid.ExplicitVRLittleEndian),
        ("JPEG 2000", uid.JPEG2000Lossless),
    ):
        kinds[f"3000 px DICOM, {name}"] = [large_dicom(scratch / name, syntax)] * (RUNS // 4)
    for kind, paths in kinds.items():
        compare(kind, paths)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
