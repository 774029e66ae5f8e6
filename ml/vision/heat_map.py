"""Class activation maps: the very values that the network pools into a finding's logit."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ml.vision.reading import Region
from ml.vision.runtime import Floats

HeatMap = Sequence[Sequence[int]]

PICTURE_SIDE = 256
PEAK_STEPS = 32
# heat, red, green, blue, opacity: clear where cool, so that the film shows through
_RAMP = np.array([(45, 255, 90, 0, 0), (75, 255, 120, 0, 80), (100, 255, 210, 40, 125)])


def heat(maps: Floats) -> list[tuple[tuple[int, ...], ...]]:
    """(findings, rows, columns) -> 0 at a map's average or below, and 100 at its peak."""
    above = (maps - maps.mean((1, 2), keepdims=True)).clip(0)
    scaled = np.rint(100 * above / above.max((1, 2), keepdims=True).clip(1e-9)).astype(int)
    return [tuple(map(tuple, rows)) for rows in scaled.tolist()]


def peaks(maps: Floats) -> NDArray[np.float64]:
    """(findings, rows, columns) -> (findings, 2): x and y, as the smoothed picture shows them."""
    stretch = _stretch(maps.shape[-1])
    y, x = np.divmod((stretch @ maps @ stretch.T).reshape(len(maps), -1).argmax(1), PEAK_STEPS)
    return (np.stack([x, y], 1) + 0.5) / PEAK_STEPS


def overlay_png(heat_map: HeatMap) -> bytes:
    file = BytesIO()
    _overlay(heat_map, (PICTURE_SIDE, PICTURE_SIDE)).save(file, "PNG", compress_level=1)
    return file.getvalue()


def overlaid(film: Image.Image, heat_map: HeatMap, region: Region) -> Image.Image:
    left, top = round(region.left * film.width), round(region.top * film.height)
    size = round(region.right * film.width) - left, round(region.bottom * film.height) - top
    picture, overlay = film.convert("RGB"), _overlay(heat_map, size)
    picture.paste(overlay, (left, top), overlay)
    return picture


def _overlay(heat_map: HeatMap, size: tuple[int, int]) -> Image.Image:
    """Smooth and translucent."""
    smooth = _smoothed(np.array(heat_map, np.float32), size)
    channels = [np.interp(smooth, _RAMP[:, 0], column) for column in _RAMP[:, 1:].T]
    return Image.fromarray(np.stack(channels, -1).astype(np.uint8))


@cache
def _stretch(cells: int) -> Floats:
    """(steps, cells): smoothing along one axis, as a matrix."""
    return _smoothed(np.eye(cells, dtype=np.float32), (cells, PEAK_STEPS))


def _smoothed(values: Floats, size: tuple[int, int]) -> Floats:
    return np.asarray(Image.fromarray(values).resize(size, Image.Resampling.BICUBIC))
