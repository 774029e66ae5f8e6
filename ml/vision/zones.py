"""Where on a frontal film things lie: the patient's side, and a grid of nine zones on either."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ml.vision.runtime import Floats

# Shares of the film, on which the lungs usually reach from 0.15 to 0.75 of the way down.
MIDLINE = 0.44, 0.56
HEIGHTS = {"upper": 0.36, "middle": 0.56, "lower": 1.0}  # down to here
WIDTHS = {"central": 0.12, "inner": 0.24, "outer": 0.5}  # out to here, from the midline
ZONES = tuple(f"{height} {width}" for height in HEIGHTS for width in WIDTHS)


@dataclass(frozen=True)
class Site:
    """The part of the film where a finding can be."""

    name: str
    zones: tuple[str, ...]


def side_of(x: float) -> str:
    """A film is seen as if facing the patient, whose right is on its left."""
    return "right" if x < MIDLINE[0] else "left" if x > MIDLINE[1] else "midline"


def in_words(x: float, y: float) -> str:
    side, zone = side_of(x), next(zone for zone, bottom in HEIGHTS.items() if y <= bottom)
    return f"midline, {zone} zone" if side == "midline" else f"patient's {side} {zone} zone"


def zone_shares(maps: Floats) -> Floats:
    """(labels, rows, columns) of log odds -> (labels, zones): each zone's share of the odds."""
    odds = np.exp(maps - maps.max((1, 2), keepdims=True))
    by_zone = np.tensordot(odds, coverage(maps.shape[-1]), ((1, 2), (1, 2)))
    return by_zone / by_zone.sum(1, keepdims=True)


@cache
def coverage(cells: int) -> Floats:
    """(zones, rows, columns): how much of each cell of a map lies in each zone."""
    rows = [_overlap(cells, top, bottom) for top, bottom in pairwise([0, *HEIGHTS.values()])]
    halves = [_overlap(cells, 0.5 + a, 0.5 + b) for a, b in pairwise([0, *WIDTHS.values()])]
    return np.array([np.outer(row, half + half[::-1]) for row in rows for half in halves], "f4")


def _overlap(cells: int, start: float, end: float) -> NDArray[np.float64]:
    return np.diff(np.arange(cells + 1).clip(start * cells, end * cells))
