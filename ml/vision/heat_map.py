"""Class activation maps. A finding's logit is the mean of its map."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

PICTURE_SIDE = 256
# heat, red, green, blue, opacity: clear where cool, so that the film shows through
_RAMP = np.array([(45, 255, 90, 0, 0), (75, 255, 120, 0, 80), (100, 255, 210, 40, 125)])


def heat(activations: NDArray[np.float32]) -> tuple[tuple[int, ...], ...]:
    """(rows, columns) -> 0 at the film's average activation or below, 100 at its peak."""
    above = (activations - activations.mean()).clip(0)
    return tuple(map(tuple, np.rint(100 * above / max(above.max(), 1e-9)).astype(int).tolist()))


def overlay_png(heat_map: Sequence[Sequence[int]]) -> bytes:
    """A smooth, translucent picture, to be stretched over the film."""
    coarse = Image.fromarray(np.array(heat_map, np.float32))
    smooth = np.asarray(coarse.resize((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.BICUBIC))
    channels = [np.interp(smooth, _RAMP[:, 0], column) for column in _RAMP[:, 1:].T]
    file = BytesIO()
    Image.fromarray(np.stack(channels, -1).astype(np.uint8)).save(file, "PNG", compress_level=1)
    return file.getvalue()
