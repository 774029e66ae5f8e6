from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Recipe:
    """How to train. It stops after `epochs` or `minutes`, whichever comes first."""

    backbone: str = "efficientnet_b0.ra_in1k"
    side: int = 224
    epochs: float = 14
    minutes: float = 60
    batch: int = 32
    learning_rate: float | None = None
    """None picks one by the kind of backbone."""
    augmentation: float = 1
    """How far films are changed at random. A short run learns more from less."""
    mixup: float = 0
    """The share of films that are blended with another."""
    seed: int = 0
    start_from: Path | None = None
    """An earlier run, whose weights replace the backbone's pretrained ones."""
    keep_start: float = 0
    """The share of those weights that is averaged into the model, once it is trained."""
    teachers: tuple[Path, ...] = ()
    """Earlier runs, whose mean is learned in place of the labels."""
