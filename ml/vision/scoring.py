"""Run labelled films through the code that serves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ml.imaging.model_input import Square, model_input
from ml.vision.data.films import Film
from ml.vision.data.sampling import resolutions
from ml.vision.heat_map import peaks
from ml.vision.runtime import Floats
from ml.vision.zones import zone_shares


@dataclass(frozen=True)
class Scored:
    logits: Floats
    """(films, findings), in the model's order."""
    zone_shares: Floats
    """(films, findings, zones)"""
    peaks: NDArray[np.float64]
    """(films, findings, 2): x and y, in shares of the whole film."""
    resolution: NDArray[np.int64]


def score(outputs: Callable[[Square], Sequence[Floats]], side: int, films: list[Film]) -> Scored:
    """`outputs` gives logits and maps. The gate is not asked, as these are frontal chests."""
    logits, shares, places, widths = [], [], [], []
    for film in films:
        pixels = film.read().pixels
        square, frame = model_input(pixels, side)
        row, maps = outputs(square)
        corner = np.array(frame[:2])
        places.append((corner + peaks(maps) * (frame[2:] - corner)) / pixels.shape[::-1])
        logits.append(row)
        shares.append(zone_shares(maps))
        widths.append(pixels.shape[1])
    return Scored(
        np.array(logits), np.array(shares), np.array(places), resolutions(np.array(widths))
    )
