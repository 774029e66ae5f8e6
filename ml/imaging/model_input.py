"""What the network sees, in training and in service alike."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ml.imaging.radiograph import Grey


def shrink(pixels: Grey, side: int) -> Grey:
    """Squeeze the whole film into a square, as the NIH did, so that no lung is cropped away."""
    return np.array(Image.fromarray(pixels).resize((side, side), Image.Resampling.BILINEAR))


def standardise(square: Grey) -> NDArray[np.float32]:
    """(side, side) -> (1, side, side), with zero mean and unit deviation whatever the exposure."""
    values = square.astype(np.float32)[np.newaxis]
    return (values - values.mean()) / max(values.std(), np.float32(1))
