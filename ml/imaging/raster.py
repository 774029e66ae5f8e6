"""PNG, JPEG and the other formats that Pillow reads."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from ml.imaging.radiograph import Radiograph, check_size, to_grey

FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "BMP")


def read_raster(data: bytes) -> Radiograph:
    with Image.open(BytesIO(data), formats=FORMATS) as image:
        check_size(*image.size)
        upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith(("I", "F")):
        # Pillow's own conversion clips at 255, and a 16-bit file may use any part of its range.
        values = np.asarray(upright)
        return Radiograph(to_grey(values, float(values.min()), float(values.max())), "full range")
    return Radiograph(np.asarray(upright.convert("L")), "as stored")
