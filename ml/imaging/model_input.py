"""What the networks see, in training and in service alike."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ml.imaging.borders import Frame, film_frame
from ml.imaging.radiograph import Grey

Square = NDArray[np.float32]
"""Greys from 0 to 255, unrounded: rounding would be most of what two encodings differ by."""


def model_input(pixels: Grey, side: int) -> tuple[Square, Frame]:
    """The film without its borders as a square, and where in `pixels` that came from."""
    frame = film_frame(pixels)
    return shrink(frame.of(pixels), side), frame


def shrink(pixels: Grey | Square, side: int) -> Square:
    """Squeeze the whole film into a square, as the NIH did, so that no lung is cropped away."""
    image = Image.fromarray(pixels)
    # Averaging whole blocks is several times as fast, and does no harm down to twice the size.
    across, down = (max(1, length // (2 * side)) for length in image.size)
    extent = 0, 0, image.width / across, image.height / down
    floats = image.reduce((across, down)).convert("F")
    return np.array(floats.resize((side, side), Image.Resampling.BILINEAR, extent))
