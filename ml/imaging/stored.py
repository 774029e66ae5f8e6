"""A file's pixels before they are reduced to 256 greys, and how they are reduced."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ml.imaging.borders import Pixels
from ml.imaging.greys import look_up
from ml.imaging.radiograph import Grey

Values = NDArray[np.number]


class Window(NamedTuple):
    """The values that the greys are spread over."""

    name: str
    centre: float
    width: float

    @classmethod
    def between(cls, name: str, one_end: float, other_end: float) -> Self:
        return cls(name, (one_end + other_end) / 2, abs(other_end - one_end))


@dataclass(frozen=True)
class Stored:
    pixels: Pixels
    """Integers of 8 or 16 bits."""
    levels: NDArray[np.int64]
    """Every integer that a pixel may hold, ascending."""
    values: Values
    """What each level stands for: in DICOM, the output of the modality LUT."""
    greys: Grey
    """How each level is shown."""
    window: Window

    @classmethod
    def as_shown(cls, pixels: Grey) -> Self:
        levels = np.arange(256)
        return cls(pixels, levels, levels, levels.astype(np.uint8), Window("as stored", 128, 256))

    def shown(self) -> Grey:
        if self.pixels.dtype == np.uint8 and np.array_equal(self.levels, self.greys):
            return self.pixels
        return look_up(self.pixels, self.levels, self.greys)
