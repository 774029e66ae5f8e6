from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]

MAX_PIXELS = 50_000_000  # a 43 cm detector at 0.1 mm gives 18 million
MIN_SIDE = 96


class Refusal(Exception):
    """This image will not be assessed. The message says why, and holds no patient data."""


@dataclass(frozen=True)
class Radiograph:
    """A film as a reader would see it: upright, with bone white."""

    pixels: Grey
    window: str
    """How stored values became greys, in words."""
    modality: str = ""
    body_part: str = ""
    view: str = ""


def check_size(width: int, height: int) -> None:
    """Refuse on the header's word, before any pixel is decoded."""
    if width * height > MAX_PIXELS:
        raise Refusal(
            f"The image is {width} x {height} pixels; the limit is {MAX_PIXELS // 10**6} million."
        )
    if min(width, height) < MIN_SIDE:
        raise Refusal(
            f"The image is only {width} x {height} pixels; each side needs at least {MIN_SIDE}."
        )


def to_grey(values: NDArray[np.number], black: float, white: float) -> Grey:
    """Map `black`..`white` onto 0..255."""
    if black == white:
        return np.zeros(values.shape, np.uint8)
    scaled = (values.astype(np.float32) - black) * (255 / (white - black))
    return np.rint(scaled.clip(0, 255)).astype(np.uint8)
