"""Find the film inside the blank margins that collimators, exports and screenshots add."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]

BLANK_WITHIN = 0.04  # of the picture's range of greys, from its black or its white
SMALLEST_SHARE = 0.25  # of a side: any less, and it was the picture itself that looked blank


class Frame(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def of(self, pixels: Pixels) -> Pixels:
        return pixels[self.top : self.bottom, self.left : self.right]


def unpadded(pixels: Pixels) -> Frame:
    """Inside every edge line of a single value, so the same whatever padding was added."""
    whole = Frame(0, 0, pixels.shape[1], pixels.shape[0])
    return _peel(pixels, whole, lambda line: (line == line[0]).all()) or whole


def film_frame(pixels: Pixels) -> Frame:
    """Inside the padding, and inside margins that are blank but for noise or lettering."""
    outer = unpadded(pixels)
    inside = outer.of(pixels)
    black, white = float(inside.min()), float(inside.max())
    slack = BLANK_WITHIN * (white - black)
    inner = _peel(pixels, outer, lambda line: not black + slack < line.mean() < white - slack)
    if inner and min(np.divide(inner.of(pixels).shape, inside.shape)) >= SMALLEST_SHARE:
        return inner
    return outer


def _peel(pixels: Pixels, frame: Frame, blank: Callable[[Pixels], Any]) -> Frame | None:
    """None if nothing is left. A white mat around a black margin takes two rounds."""
    while frame.left < frame.right and frame.top < frame.bottom:
        rows = frame.of(pixels)
        edges = (rows.T, rows, rows.T[::-1], rows[::-1])
        cuts = [sum(1 for _ in takewhile(blank, lines)) for lines in edges]
        if not any(cuts):
            return frame
        frame = Frame(*np.add(frame, np.multiply(cuts, (1, 1, -1, -1))).tolist())
    return None
