"""The gate must pass any hospital's films, so it sees far wider changes than the classifier."""

import torch
from torch import Tensor

from ml.vision.training.augmentation import (
    chance,
    clouds,
    coordinates,
    sampled,
    sharpened,
    turned,
    uniform,
)


def restyled(greys: Tensor) -> Tensor:
    """As another hospital might frame, process and label it, or as disease might cloud it."""
    return _labelled(_processed(_clouded(_framed(greys)))).clamp(0, 1)


def _framed(greys: Tensor) -> Tensor:
    x, y = turned(*coordinates(greys), uniform(greys, -12, 12) * uniform(greys, 0, 1.6))
    x = x * uniform(greys, 0.78, 1.25) + uniform(greys, -0.12, 0.12) + 0.02 * clouds(greys, 4)
    y = y * uniform(greys, 0.72, 1.25) + uniform(greys, -0.15, 0.15) + 0.02 * clouds(greys, 4)
    return torch.where(chance(greys, 0.5), sampled(greys, x, y), sampled(greys, x, y, "border"))


def _clouded(greys: Tensor) -> Tensor:
    haze = (clouds(greys, 6).sigmoid() * uniform(greys, -0.8, 0.8)).clamp(0)
    return greys.lerp(uniform(greys, 0.6, 0.9), haze * (3 * greys).clamp(0, 1))


def _processed(greys: Tensor) -> Tensor:
    greys = greys.clamp(0, 1) ** uniform(greys, -0.8, 0.8).exp()
    greys = sharpened(greys, 32, uniform(greys, -1, 2).clamp(0))
    greys = sharpened(greys, 8, uniform(greys, -1.5, 2).clamp(0))
    greys = sharpened(greys, 3, uniform(greys, -1, 1))
    greys = (greys - 0.5) * uniform(greys, 0.8, 1.3) + 0.5 + uniform(greys, -0.1, 0.1)
    return greys + torch.randn_like(greys) * uniform(greys, -0.04, 0.04).clamp(0)


def _labelled(greys: Tensor) -> Tensor:
    """With side markers, captions and blanked-out names."""
    x, y = coordinates(greys)
    for _ in range(2):
        across = (x - uniform(greys, -1, 1)).abs() < uniform(greys, -0.2, 0.25)
        down = (y - uniform(greys, -1, 1)).abs() < uniform(greys, 0.02, 0.1)
        greys = torch.where(across & down, uniform(greys, 0, 1).round(), greys)
    return greys
