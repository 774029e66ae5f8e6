"""How many of the images in each given folder the shipped model refuses."""

import sys
from pathlib import Path

from ml.graph.snapshot import Snapshot
from ml.imaging.radiograph import Refusal
from ml.imaging.reader import read_radiograph
from ml.vision import SHIPPED
from ml.vision.model import VisionModel


def refused(model: VisionModel, path: Path) -> bool:
    film = read_radiograph(path.read_bytes())  # a file that is no image is no credit to the gate
    try:
        model.read(film, Snapshot((), ()))
    except Refusal:
        return True
    return False


def main(folders: list[Path]) -> None:
    model = VisionModel(SHIPPED)
    for folder in folders:
        images = [path for path in folder.iterdir() if path.suffix in (".png", ".jpg", ".jpeg")]
        print(f"{folder.name}: {sum(refused(model, path) for path in images)} of {len(images)}")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
