"""From file to scores, side by side with TorchXRayVision. It needs the `peer` extra.

Each runs its own model at 224 px: ours an EfficientNet-B0, and the peer a DenseNet-121. The peer's
weights are left untrained, which costs the same time and saves a download; its scores are not used.
"""

import statistics
import tempfile
from pathlib import Path

import torch
import torchxrayvision as xrv

from apps.graph.starter import read_starter
from benchmarks.inputs import films
from benchmarks.timing import seconds, summary
from ml.imaging.reader import read_radiograph
from ml.vision import SHIPPED
from ml.vision.model import VisionModel


def main(scratch: Path) -> None:
    model, graph = VisionModel(SHIPPED), read_starter()
    network = xrv.models.DenseNet().eval()
    crop, resize = xrv.datasets.XRayCenterCrop(), xrv.datasets.XRayResizer(224)

    def ours(path: Path) -> None:
        model.read(read_radiograph(path.read_bytes()), graph)

    @torch.inference_mode()
    def theirs(path: Path) -> None:
        network(torch.from_numpy(resize(crop(xrv.utils.load_image(str(path)))))[None])

    for kind, paths in films(scratch).items():
        # The first three of each are warm-up.
        own, peer = (seconds(work, paths[:3] + paths)[3:] for work in (ours, theirs))
        ratio = statistics.median(peer) / statistics.median(own)
        print(f"{kind}: ClinKG {summary(own)}; TorchXRayVision {summary(peer)}; {ratio:.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
