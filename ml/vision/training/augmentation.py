"""Random changes to a batch of greys: (batch, 1, side, side), from 0 to 1, on any device."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from ml.vision.training.backbones import resized


def augmented(greys: Tensor, strength: float) -> Tensor:
    """The same films with the patient placed, and the picture processed, a little differently."""

    def change(low: float, high: float) -> Tensor:
        return strength * uniform(greys, low, high)

    greys = torch.where(chance(greys, strength / 2), greys.flip(3), greys)
    x, y = turned(*coordinates(greys), change(-12, 12))
    zoom, bend = 1 + change(-0.25, 0.08), 0.025 * strength
    x = x * zoom * (1 + change(-0.1, 0.1)) + change(-0.14, 0.14)
    y = y * zoom * (1 + change(-0.1, 0.1)) + change(-0.14, 0.14)
    greys = sampled(greys, x + bend * clouds(greys, 5), y + bend * clouds(greys, 5))
    greys = sharpened(greys, 2, change(-1, 0.7))
    greys = sharpened(greys, 16, change(-0.15, 0.5))
    greys = greys + torch.randn_like(greys) * change(-0.015, 0.015).clamp(0)
    return greys.clamp(0, 1) ** change(-0.45, 0.45).exp()


def uniform(batch: Tensor, low: float, high: float) -> Tensor:
    """(batch, 1, 1, 1): one draw for each image."""
    return batch.new_empty(len(batch), 1, 1, 1).uniform_(low, high)


def chance(batch: Tensor, share: float) -> Tensor:
    return uniform(batch, 0, 1) < share


def clouds(batch: Tensor, grain: int) -> Tensor:
    """Smooth noise of about unit deviation, with `grain` bumps a side."""
    coarse = torch.randn(len(batch), 1, grain, grain, device=batch.device)
    return functional.interpolate(coarse, batch.shape[2:], mode="bicubic")


def coordinates(batch: Tensor) -> tuple[Tensor, Tensor]:
    """Each pixel's x and y, from -1 at the left and top edges to 1 at the others."""
    side = batch.shape[-1]
    steps = (torch.arange(side, device=batch.device) * 2 + 1) / side - 1
    return steps.expand_as(batch), steps[:, None].expand_as(batch)


def turned(x: Tensor, y: Tensor, degrees: Tensor) -> tuple[Tensor, Tensor]:
    cos, sin = (degrees * math.pi / 180).cos(), (degrees * math.pi / 180).sin()
    return x * cos - y * sin, x * sin + y * cos


def sampled(greys: Tensor, x: Tensor, y: Tensor, outside: str = "zeros") -> Tensor:
    """Each pixel takes the grey at (x, y)."""
    grid = torch.stack([x[:, 0], y[:, 0]], -1)
    return functional.grid_sample(greys, grid, padding_mode=outside, align_corners=False)


def sharpened(greys: Tensor, scale: int, amount: Tensor) -> Tensor:
    """Add detail finer than `scale` pixels; an amount of -1 takes it all away."""
    side = greys.shape[-1]
    return greys + amount * (greys - resized(resized(greys, side // scale), side))
