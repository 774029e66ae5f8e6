"""Weights as small integers, with a learned scale for each row (eq. 34-36)."""

import numpy as np
from numpy.typing import NDArray

from ml.linkpred.triples import Floats

BITS = 8
ROUNDS = 5


def quantized(weights: Floats, bits: int = BITS) -> tuple[NDArray[np.int8], Floats]:
    """Levels and scales, whose product is near `weights`.

    Each round takes the best levels for the scales and then the best scales for the levels, so the
    squared error of eq. 36 never rises.
    """
    top = 2 ** (bits - 1) - 1
    scales = np.abs(weights).max(-1, keepdims=True) / top
    for _ in range(ROUNDS):
        levels = np.rint(weights / scales.clip(1e-30)).clip(-top, top)
        scales = (np.vecdot(weights, levels) / np.vecdot(levels, levels).clip(1))[..., None]
    return levels.astype(np.int8), scales
