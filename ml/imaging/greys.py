"""From stored values to 256 greys."""

import numpy as np
from numpy.typing import NDArray

from ml.imaging.borders import Pixels, unpadded
from ml.imaging.radiograph import Grey

SAMPLED_SIDE = 256


def to_grey(values: NDArray[np.number], black: float, white: float) -> Grey:
    """Map `black`..`white` onto 0..255."""
    if black == white:
        return np.zeros(values.shape, np.uint8)
    scaled = (values.astype(np.float32) - black) * (255 / (white - black))
    return np.rint(scaled.clip(0, 255)).astype(np.uint8)


def anatomy(stored: Pixels) -> Pixels:
    """A sample of the values, less the two extremes, which air, padding and lettering take."""
    inside = unpadded(stored).of(stored)
    step = max(1, min(inside.shape) // SAMPLED_SIDE)
    sample = inside[::step, ::step].ravel()
    between = sample[(sample > sample.min()) & (sample < sample.max())]
    return between if len(between) else sample


def full_range(stored: Pixels) -> tuple[float, float]:
    """The least and greatest value, unless a hot pixel or a burnt-in label lies far outside."""
    inside = unpadded(stored).of(stored)
    least, greatest = float(inside.min()), float(inside.max())
    low, high = np.percentile(anatomy(inside), [0.1, 99.9]).tolist()
    if low == high:
        return least, greatest
    span = high - low
    return (least if least >= low - span else low), (greatest if greatest <= high + span else high)


def levels_of(stored: Pixels) -> NDArray[np.int64]:
    """Every value that `stored` may hold: transform these, rather than millions of pixels."""
    return np.arange(int(stored.min()), int(stored.max()) + 1)


def look_up(stored: Pixels, levels: NDArray[np.int64], entries: Pixels) -> Pixels:
    """Give each 8 or 16-bit value of `stored` the entry of its level."""
    table = np.zeros(2**16, entries.dtype)
    table[levels] = entries  # negative levels count from the end, here and on the next line
    return table[stored]
