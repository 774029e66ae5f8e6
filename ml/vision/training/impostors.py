"""What the gate must refuse, made from chest films alone. Each takes and gives a batch of greys."""

from collections.abc import Callable

import torch
from torch import Tensor

from ml.vision.training.augmentation import chance, clouds, coordinates, sampled, turned, uniform


def one_side(greys: Tensor) -> Tensor:
    """A single lung beside the spine."""
    x, y = coordinates(greys)
    inner, outer = uniform(greys, -0.35, 0.1), uniform(greys, 0.75, 1.2)
    return sampled(_mirrored(greys), inner.lerp(outer, (x + 1) / 2), y)


def side_view(greys: Tensor) -> Tensor:
    """The lungs laid over each other, with the heart in front and the spine behind."""
    x, y = coordinates(greys)
    depth = x * uniform(greys, 0.85, 1.5) + uniform(greys, 0, 0.4) * y**2
    depth = depth + uniform(greys, -0.25, 0.25) * y + uniform(greys, -0.2, 0.1)
    height = y * uniform(greys, 0.75, 1.05) + uniform(greys, -0.25, 0.25) * depth
    across = uniform(greys, -0.1, 0.2).lerp(uniform(greys, 0.7, 1), (depth + 1) / 2)
    left, right = (sampled(greys, side * across, height, "border") for side in (1, -1))
    view = left.lerp(right, uniform(greys, 0.2, 0.6))

    behind = depth - uniform(greys, 0.3, 0.7)
    spine = sampled(greys, 0.6 * behind, y * uniform(greys, 0.6, 1))
    view = view.lerp(spine, uniform(greys, 0, 0.7) * (-((behind / 0.22) ** 2)).exp())
    hilum = (-((depth + uniform(greys, -0.1, 0.3)) ** 2 / 0.08 + y**2 / 0.2)).exp()
    shoulders = _beyond(-y + 0.15 * clouds(greys, 4), uniform(greys, 0.3, 0.8), 0.15)
    view = view.lerp(uniform(greys, 0.5, 0.9), uniform(greys, 0, 0.9) * (shoulders + 0.5 * hilum))
    outline = depth.abs() + 0.05 * clouds(greys, 4)
    return view * (1 - _beyond(outline, uniform(greys, 1, 1.35), uniform(greys, 0.02, 0.1)))


def detail(greys: Tensor) -> Tensor:
    """Bone and soft tissue without a whole chest, as on films of the abdomen or a shoulder."""
    x, y = coordinates(greys)
    width, height = uniform(greys, 0.15, 0.9), uniform(greys, 0.12, 0.4)
    x = x * width + (1 - width) * uniform(greys, -1, 1)
    return _stretched(sampled(greys, x, y * height + (1 - height) * uniform(greys, -1, 1)))


def limb(greys: Tensor) -> Tensor:
    """A bright band, or two, in a grey one, on black."""
    x, y = turned(*coordinates(greys), uniform(greys, -25, 25))
    x = x + 0.08 * clouds(greys, 4)
    bones = (x.abs() - uniform(greys, -0.1, 0.4)).abs()
    bone = 1 - _beyond(bones, uniform(greys, 0.08, 0.3), 0.02)
    flesh = 1 - _beyond(x.abs(), uniform(greys, 0.4, 1), uniform(greys, 0.02, 0.2))
    return flesh * (0.25 + 0.35 * bone + 0.4 * sampled(greys, 0.3 * x, y))


def cross_section(greys: Tensor) -> Tensor:
    """Two dark fields in a bright oval on black, as on a CT slice."""
    x, y = coordinates(greys)
    radius = torch.hypot(x / uniform(greys, 0.85, 1.3), y / uniform(greys, 0.6, 1.2))
    fields = sampled(greys, x * uniform(greys, 0.7, 1), y * uniform(greys, 0.4, 0.9) - 0.1)
    middle = fields.mean((2, 3), keepdim=True) * uniform(greys, 0.85, 1.2)
    fields = 0.1 + 0.75 * _beyond(fields, middle, uniform(greys, 0.01, 0.06))
    body = fields.lerp(uniform(greys, 0.6, 0.9), _beyond(radius, uniform(greys, 0.65, 0.9), 0.02))
    return body * (1 - _beyond(radius, 1, 0.01))


def distorted(greys: Tensor) -> Tensor:
    """The textures of a chest, without its anatomy."""
    x, y = turned(*coordinates(greys), uniform(greys, 25, 65) + 90 * uniform(greys, 0, 4).floor())
    bend = uniform(greys, 0.1, 0.5)
    return sampled(greys, x + bend * clouds(greys, 3), y + bend * clouds(greys, 3), "reflection")


def displaced(greys: Tensor) -> Tensor:
    """Rolled round, so that the lungs lie at the edges or under the abdomen."""
    x, y = coordinates(greys)
    sideways = chance(greys, 0.6)
    shift = uniform(greys, 0.5, 1.5)
    return sampled(greys, (x + 1 + shift * sideways) % 2 - 1, (y + 1 + shift * ~sideways) % 2 - 1)


def scene(greys: Tensor) -> Tensor:
    """Shapes that hide one another, under noise of any grain, as in a photograph or a page."""
    canvas = torch.zeros_like(greys)
    for grain in (2, 3, 5, 8, 16, 48):
        shape = (clouds(greys, grain) > uniform(greys, 0, 4)).float()
        canvas = canvas.lerp(uniform(greys, -1, 1), shape)
        canvas = canvas + clouds(greys, grain) * uniform(greys, 0, 1) ** 4
    return _stretched(canvas)


def _mirrored(greys: Tensor) -> Tensor:
    return torch.where(chance(greys, 0.5), greys.flip(3), greys)


def _beyond(values: Tensor, edge: Tensor | float, softness: Tensor | float) -> Tensor:
    return ((values - edge) / softness).sigmoid()


def _stretched(greys: Tensor) -> Tensor:
    greys = greys - greys.amin((2, 3), keepdim=True)
    return greys / greys.amax((2, 3), keepdim=True).clamp(1e-3)


IMPOSTORS: tuple[Callable[[Tensor], Tensor], ...] = (
    *(one_side, side_view, side_view, side_view),
    *(detail, limb, cross_section, distorted, displaced, scene),
)
