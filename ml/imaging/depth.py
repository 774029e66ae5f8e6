"""A film at its full depth and resolution, for a viewer that does its own windowing."""

import json
from dataclasses import dataclass
from typing import IO

import numpy as np
from numpy.typing import NDArray

from ml.imaging.greys import look_up
from ml.imaging.poses import positive, turned_back
from ml.imaging.radiograph import Grey
from ml.imaging.stored import Stored


@dataclass(frozen=True)
class DeepFilm:
    """`greys[pixels]` is the picture as it was assessed."""

    pixels: NDArray[np.unsignedinteger]
    """Levels: evenly spaced values, counted from the dark end."""
    greys: Grey
    first: float
    step: float
    """Level n stands for the file's value `first + n * step`."""
    window_centre: float
    window_width: float
    """In the file's values."""

    def write(self, file: IO[bytes]) -> None:
        """A line of JSON, of an even length, and then the pixels in rows, little-endian."""
        rows, columns = self.pixels.shape
        facts = vars(self) | {"rows": rows, "columns": columns, "greys": self.greys.tolist()}
        del facts["pixels"]
        line = json.dumps(facts | {"bytes": self.pixels.itemsize}, separators=(",", ":"))
        file.write(f"{line}{' ' * (1 - len(line) % 2)}\n".encode())
        file.write(self.pixels.data)


def deep_film(stored: Stored, pose: int) -> DeepFilm:
    greys = positive(stored.greys, pose)
    values, where = np.unique(stored.values.astype(float), return_index=True)
    step = _spacing(stored)
    if greys[where[0]] > greys[where[-1]]:  # by its polarity, its LUT or the gate's inversion
        values, where, step = values[::-1], where[::-1], -step

    def level_of(value: NDArray[np.number]) -> NDArray[np.int64]:
        return np.rint((value - values[0]) / step).astype(np.int64)

    known = level_of(values)
    curve = np.rint(np.interp(np.arange(known[-1] + 1), known, greys[where])).astype(np.uint8)
    levels = level_of(stored.values).astype("<u2" if len(curve) > 256 else "u1")
    pixels = turned_back(look_up(stored.pixels, stored.levels, levels), pose)
    _, centre, width = stored.window
    return DeepFilm(pixels, curve, float(values[0]), step, centre, width or abs(step))


def _spacing(stored: Stored) -> float:
    """A LUT's values are integers of up to 16 bits, and a rescale's are one slope apart."""
    if stored.values.dtype.kind != "f" or len(stored.values) == 1:
        return 1
    return float(np.ptp(stored.values)) / (len(stored.values) - 1)
