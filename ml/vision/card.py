"""What a classifier says of itself: its labels, their calibration, and how well they do."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ml.vision.reading import Ingredient
from ml.vision.zones import Site


class Point(NamedTuple):
    """On a ROC curve."""

    threshold: float
    sensitivity: float
    specificity: float


@dataclass(frozen=True)
class ZeroShot:
    entity_id: str
    name: str
    ingredients: tuple[Ingredient, ...]
    site: Site | None


@dataclass(frozen=True)
class Calibration:
    """Of one finding, on labelled films that did not train the network."""

    label: str
    prevalence: float
    slope: float
    intercept: float
    positives: int
    auroc: tuple[float, float, float]
    """With its 95% interval."""
    beats_chance: bool
    curve: tuple[Point, ...]
    """The operating points on offer, by rising threshold."""
    default: int
    """The one on `curve` that holds until an admin picks another."""
    reliability: tuple[tuple[float, float], ...]
    """The mean probability and the observed share, in each of some bins."""
    zero_shot: ZeroShot | None = None
    """For a zero-shot finding that was validated: the mix, which the graph no longer changes."""


@dataclass(frozen=True)
class Card:
    backbone: str
    trained_on: str
    calibrated_on: str
    labels: tuple[str, ...]
    """The network's outputs, in order."""
    calibrations: tuple[Calibration, ...]
    format: Literal[3] = 3
