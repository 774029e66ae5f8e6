"""PNG, JPEG, TIFF, WebP and BMP."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from ml.imaging.greys import full_range, levels_of, look_up, to_grey
from ml.imaging.limits import SEVERAL_FRAMES, TOO_MANY_PIXELS, check_size
from ml.imaging.radiograph import Grey, Radiograph, Refusal

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP")
SUBFILE_TYPE, REDUCED_COPY = 254, 1  # a TIFF tag, and its flag for a thumbnail
WHITE_IS_ZERO = 0

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # our limit is lower


def read_raster(data: bytes) -> Radiograph:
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
        return Radiograph(_deep(image), "full range")
    return Radiograph(_shallow(image), "as stored")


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


def _deep(image: Image.Image) -> Grey:
    """Pillow's own conversion clips at 255, and a 16-bit file may use any part of its range."""
    stored = np.asarray(image)
    if not np.isfinite(stored).all():
        raise Refusal("Some of the image's values are not numbers.")
    black, white = full_range(stored)
    tags = getattr(image, "tag_v2", {})
    if tags.get(TiffImagePlugin.PHOTOMETRIC_INTERPRETATION) == WHITE_IS_ZERO:
        black, white = white, black  # Pillow does this for 8 bits only
    if stored.itemsize > 2:
        return to_grey(stored, black, white)
    levels = levels_of(stored)
    return look_up(stored, levels, to_grey(levels, black, white))


def _shallow(image: Image.Image) -> Grey:
    if image.mode == "L":
        return np.asarray(image)
    if not image.has_transparency_data:
        return np.asarray(image.convert("L"))
    # What lies under a wholly clear pixel is arbitrary, and no viewer shows it.
    greys, alpha = (np.asarray(band) for band in image.convert("RGBA").convert("LA").split())
    return greys * (alpha > 0) if alpha.any() else greys
