"""How far another encoding, or a border, moves the scores of the full-size NIH films."""

import numpy as np

from apps.graph.starter import read_starter
from benchmarks.inputs import RUNS, nih
from ml.heterokg.zero_shot import derive
from ml.imaging.model_input import model_input
from ml.imaging.reader import read_radiograph
from ml.vision import SHIPPED
from ml.vision.bundle import Bundle
from ml.vision.model import VisionModel
from tests.films import raster

COPIES = {
    "12 bits in a 16-bit PNG": lambda film: raster(film.astype(np.uint16) * 16, compress_level=0),
    "JPEG 95": lambda film: raster(film, "JPEG", quality=95),
    "JPEG 75": lambda film: raster(film, "JPEG", quality=75),
    "Black border": lambda film: raster(np.pad(film, 77), "BMP"),
    "Black border, JPEG 95": lambda film: raster(np.pad(film, 77), "JPEG", quality=95),
    "White border, JPEG 95": lambda film: raster(255 - np.pad(255 - film, 77), "JPEG", quality=95),
}


def main() -> None:
    bundle = Bundle.load(SHIPPED)
    model = VisionModel(bundle, derive(bundle.card, bundle.reference.logits, read_starter()))

    def scores(files: list[bytes]) -> np.ndarray:
        squares = (model_input(read_radiograph(data).pixels, model.side)[0] for data in files)
        return model.scores(np.array([model.outputs(square)[0] for square in squares]))[0]

    originals = [path.read_bytes() for path in sorted(nih().rglob("*.png"))[:RUNS]]
    films, plain = [read_radiograph(data).pixels for data in originals], scores(originals)
    for name, copy in COPIES.items():
        moved = np.abs(scores([copy(film) for film in films]) - plain).max(0)
        trained, zero_shot = np.split(moved, [len(model.calibrated)])
        print(f"{name}: probabilities {trained.max():.3f}, percentiles {zero_shot.max():.3f}")


if __name__ == "__main__":
    main()
