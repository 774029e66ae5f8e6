"""PNG, JPEG, TIFF, WebP and BMP."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from ml.imaging.borders import Pixels
from ml.imaging.greys import full_range, levels_of, to_grey
from ml.imaging.limits import SEVERAL_FRAMES, TOO_MANY_PIXELS, check_size
from ml.imaging.radiograph import Grey, Refusal
from ml.imaging.stored import Stored, Window

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP")
SUBFILE_TYPE, REDUCED_COPY = 254, 1  # a TIFF tag, and its flag for a thumbnail
WHITE_IS_ZERO = 0
TOP_LEVEL = 2**16 - 1

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # our limit is lower


def read_raster(data: bytes) -> Stored:
    try:
        image = Image.open(BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        raise Refusal("The file is not a DICOM, PNG, JPEG, TIFF, WebP or BMP image.") from None
    except Image.DecompressionBombError:
        raise Refusal(TOO_MANY_PIXELS) from None
    check_size(*image.size)
    if _has_second_picture(image):
        raise Refusal(SEVERAL_FRAMES)
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        return _deep(image)
    return Stored.as_shown(_shallow(image))


def _has_second_picture(image: Image.Image) -> bool:
    """A thumbnail is none, be it a camera's (which makes a JPEG an MPO) or a scanner's."""
    if image.format == "MPO" or not getattr(image, "is_animated", False):
        return False
    if not isinstance(image, TiffImagePlugin.TiffImageFile):
        return True
    image.seek(1)
    thumbnail = image.tag_v2.get(SUBFILE_TYPE, 0) & REDUCED_COPY
    image.seek(0)
    return not thumbnail


def _deep(image: Image.Image) -> Stored:
    """Pillow's own conversion clips at 255, and a 16-bit file may use any part of its range."""
    stored = np.asarray(image)
    if not np.isfinite(stored).all():
        raise Refusal("Some of the image's values are not numbers.")
    black, white = full_range(stored)
    tags = getattr(image, "tag_v2", {})
    if tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == WHITE_IS_ZERO:
        black, white = white, black  # Pillow does this for 8 bits only
    window = Window.between("full range", black, white)
    pixels, first, step = _in_16_bits(stored, window) if stored.itemsize > 2 else (stored, 0, 1)
    levels = levels_of(pixels)
    values = first + step * levels
    return Stored(pixels, levels, values, to_grey(values, black, white), window)


def _in_16_bits(stored: Pixels, window: Window) -> tuple[Pixels, float, float]:
    """Levels, the first one's value, and the step. Far outliers would leave the rest too few."""
    low, high, step = float(stored.min()), float(stored.max()), 1.0
    if stored.dtype.kind == "f" or high - low > TOP_LEVEL:
        reach = 1.5 * window.width
        low, high = max(low, window.centre - reach), min(high, window.centre + reach)
        step = (high - low) / TOP_LEVEL or 1
    levels = np.subtract(stored, low, dtype=float)
    levels /= step
    return np.rint(levels, out=levels).clip(0, TOP_LEVEL, out=levels).astype(np.uint16), low, step


def _shallow(image: Image.Image) -> Grey:
    if image.mode == "L":
        return np.asarray(image)
    if not image.has_transparency_data:
        return np.asarray(image.convert("L"))
    # What lies under a wholly clear pixel is arbitrary, and no viewer shows it.
    greys, alpha = (np.asarray(band) for band in image.convert("RGBA").convert("LA").split())
    return greys * (alpha > 0) if alpha.any() else greys
