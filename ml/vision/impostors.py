"""The gate's training images, made from chest films: odd but valid ones, and impostors."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ml.imaging.radiograph import Grey

Change = Callable[[Image.Image, Generator], Image.Image]


def vary(image: Image.Image, random: Generator) -> Image.Image:
    """As another hospital might frame, process and export it. Applied to impostors as well."""
    image = image.rotate(random.normal(0, 4), Image.Resampling.BILINEAR)
    cut = random.uniform(0, 0.12, 4) * (random.random(4) < 0.5)
    image = _crop(image, cut[0], cut[1], 1 - cut[2], 1 - 1.5 * cut[3])
    gamma = np.exp(random.uniform(-0.7, 0.7))
    image = image.point([round(255 * (level / 255) ** gamma) for level in range(256)])
    if random.random() < 0.3:
        image = ImageOps.equalize(image)
    if random.random() < 0.5:
        sharpen = ImageFilter.UnsharpMask(random.uniform(2, 20), int(random.uniform(30, 200)), 0)
        image = image.filter(sharpen)
    if random.random() < 0.35:
        left, top, right, bottom = (random.uniform(0, 0.2, 4) * image.width).astype(int).tolist()
        image = ImageOps.expand(image, (left, top, right, bottom), int(random.choice([0, 0, 255])))
    return image


def example(pixels: Grey, change: Change | None, random: Generator) -> Grey:
    image = Image.fromarray(pixels)
    return np.asarray(vary(change(image, random) if change else image, random))


def _turned(image: Image.Image, random: Generator) -> Image.Image:
    return image.rotate(90 * int(random.integers(1, 4)))


def _inverted(image: Image.Image, random: Generator) -> Image.Image:
    return ImageOps.invert(image)


def _one_side(image: Image.Image, random: Generator) -> Image.Image:
    """One lung field beside the spine, which is roughly what a lateral view shows."""
    width = random.uniform(0.4, 0.58)
    left = random.choice([0, 1 - width])
    half = _crop(image, left, 0, left + width, 1)
    return ImageOps.mirror(half) if random.random() < 0.5 else half


def _detail(image: Image.Image, random: Generator) -> Image.Image:
    """Bone and soft tissue without a whole chest, as on films of other parts."""
    width, height = random.uniform(0.2, 0.45, 2)
    left, top = random.uniform(0, 1 - width), random.uniform(0, 1 - height)
    part = _crop(image, left, top, left + width, top + height)
    return ImageOps.autocontrast(part.rotate(90 * int(random.integers(4))))


def _slice(image: Image.Image, random: Generator) -> Image.Image:
    """Two dark fields in a bright oval on black, as on a CT slice."""
    body = image.rotate(180 * int(random.integers(2)))
    body = ImageOps.autocontrast(body, cutoff=random.uniform(15, 35))
    margin = random.uniform((0, 0.08), (0.08, 0.22)) * image.size
    mask = Image.new("L", image.size)
    oval = (*margin, *(image.size - margin))
    ImageDraw.Draw(mask).ellipse(oval, 255)
    body = Image.composite(body, Image.new("L", image.size), mask)
    ImageDraw.Draw(body).ellipse(oval, outline=220, width=image.width // 12)
    return body


def _pattern(image: Image.Image, random: Generator) -> Image.Image:
    """Noise of any grain, under shapes with hard edges."""
    grain = random.integers(0, 256, 2 ** random.integers(1, 9, 2), np.uint8)
    canvas = Image.fromarray(grain).resize(image.size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(canvas)
    for _ in range(random.choice([0, 5, 30])):
        box = np.sort(random.uniform(0, image.width, (2, 2)), axis=0).ravel().tolist()
        shape = draw.ellipse if random.random() < 0.5 else draw.rectangle
        shape(box, int(random.integers(256)))
    return canvas


def _crop(image: Image.Image, left: float, top: float, right: float, bottom: float) -> Image.Image:
    box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    return image.resize(image.size, Image.Resampling.BILINEAR, box)


IMPOSTORS: tuple[Change, ...] = (_turned, _inverted, _one_side, _detail, _slice, _pattern)
