"""From files to scores, side by side with TorchXRayVision. It needs the `peer` extra.

Ours also runs the gate, and gives zero-shot findings and heat maps. The peer's DenseNet-121 is left
untrained, which costs the same time and saves a download; its scores are not used.
"""

import tempfile
import warnings
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
import torchxrayvision as xrv

from apps.graph.starter import read_starter
from benchmarks.inputs import films
from benchmarks.reading import peer_input
from benchmarks.timing import side_by_side
from ml.heterokg.zero_shot import derive
from ml.imaging.isolation import Decoder
from ml.vision import GATE, SHIPPED
from ml.vision.bundle import Bundle
from ml.vision.gate import Gate
from ml.vision.model import VisionModel

PEER_BATCH = 8


def main(scratch: Path, decoder: Decoder) -> None:
    warnings.simplefilter("ignore")
    bundle, graph, gate = Bundle.load(SHIPPED), read_starter(), Gate(GATE.read_bytes())
    model = VisionModel(bundle, derive(bundle.card, bundle.reference.logits, graph))
    network = xrv.models.DenseNet().eval()

    def ours(paths: list[Path]) -> None:
        for path in paths:
            model.read(gate.judge(decoder.read(path.read_bytes()), model.side).square, graph)

    @torch.inference_mode()
    def theirs(paths: list[Path]) -> None:
        for start in range(0, len(paths), PEER_BATCH):
            batch = [peer_input(path) for path in paths[start : start + PEER_BATCH]]
            network(torch.from_numpy(np.stack(batch)))

    kinds = films(scratch)
    for kind, paths in kinds.items():
        print(f"{kind}: {side_by_side(ours, theirs, [[path] for path in paths])}")
    folder = kinds["1024 px PNG"]
    print(f"A folder of {len(folder)} such PNGs: {side_by_side(ours, theirs, [folder] * 5)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Decoder()) as started:
        main(Path(folder), started)
