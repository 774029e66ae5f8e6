"""How a film came: turned 0 to 3 quarters anticlockwise, or, from 4 to 7, inverted as well."""

import numpy as np

from ml.imaging.borders import Pixels
from ml.imaging.radiograph import Grey

UPRIGHT, INVERTED = 0, 4


def put_right(pixels: Grey, pose: int) -> Grey:
    return positive(turned_back(pixels, pose), pose)


def turned_back(pixels: Pixels, pose: int) -> Pixels:
    return np.ascontiguousarray(np.rot90(pixels, -(pose % INVERTED)))


def positive(greys: Grey, pose: int) -> Grey:
    return 255 - greys if pose >= INVERTED else greys
