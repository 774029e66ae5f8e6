"""Test images, all made from pydicom-data's RG1: a MONOCHROME1 chest film with many masses."""

import zipfile
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import numpy as np
import pydicom
from PIL import Image

SAMPLES = Path(str(files("data_store") / "data"))
RG1 = SAMPLES / "RG1_UNCR.dcm"


@cache
def picture():
    """RG1 as it should look, at a quarter of its size, worked out with no code of ours."""
    stored = pydicom.dcmread(RG1).pixel_array[::4, ::4]
    return np.rint(255 * (1 - stored / 30000).clip(0, 1)).astype(np.uint8)


def raster(pixels=None, kind="PNG", **options):
    image = pixels if isinstance(pixels, Image.Image) else None
    file = BytesIO()
    (image or Image.fromarray(picture() if pixels is None else pixels)).save(file, kind, **options)
    return file.getvalue()


def dataset(stored=None, bits=None, photometric="MONOCHROME2", **elements):
    stored = picture() if stored is None else stored
    found = pydicom.dcmread(RG1, stop_before_pixels=True)
    del found.WindowCenter, found.WindowWidth
    found.set_pixel_data(stored, photometric, bits or 8 * stored.itemsize)
    found.update(elements)
    return found


def encoded(found):
    file = BytesIO()
    found.save_as(file)
    return file.getvalue()


def dicom(*args, **elements):
    return encoded(dataset(*args, **elements))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()
