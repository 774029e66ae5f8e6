import contextlib
from io import BytesIO

import numpy as np
import pydicom
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pydicom import Dataset, uid

from ml.imaging.radiograph import Refusal
from ml.imaging.reader import read_radiograph
from tests.films import RG1, SAMPLES, dataset, dicom, encoded, picture, raster

GREY = picture()
DEEP = GREY.astype(np.uint16) * 16
WINDOW = {"WindowCenter": 2040, "WindowWidth": 4080}


def lut(values, bits):
    item = Dataset()
    item.add_new("LUTDescriptor", "US", [len(values), 0, bits])
    item.add_new("LUTData", "OW", np.asarray(values, "<u2").tobytes())
    return [item]


def compressed(syntax):
    found = dataset(DEEP, 12, **WINDOW)
    found.compress(syntax)
    return encoded(found)


def bare():
    found = dataset(WindowCenter=128, WindowWidth=256)
    found.preamble = None
    del found.file_meta
    file = BytesIO()
    pydicom.dcmwrite(file, found, implicit_vr=True, little_endian=True)
    return file.getvalue()


def turned_with_exif():
    exif = Image.Exif()
    exif[0x0112] = 6  # "turn me clockwise"
    return raster(np.rot90(GREY), exif=exif)


ENCODINGS = {
    "12 bits in 16": lambda: dicom(DEEP, 12, **WINDOW),
    "monochrome1": lambda: dicom(4080 - DEEP, 12, "MONOCHROME1", **WINDOW),
    "monochrome1 and inverse": lambda: dicom(
        4080 - DEEP, 12, "MONOCHROME1", PresentationLUTShape="INVERSE", **WINDOW
    ),
    "signed": lambda: dicom(DEEP.astype(np.int16) - 2040, WindowCenter=0, WindowWidth=4080),
    "negative slope": lambda: dicom(4080 - DEEP, RescaleSlope=-1, RescaleIntercept=4080, **WINDOW),
    "modality lut": lambda: dicom(
        255 - GREY, ModalityLUTSequence=lut(np.arange(255, -1, -1) * 16, 16), **WINDOW
    ),
    "voi lut": lambda: dicom(255 - GREY, VOILUTSequence=lut(np.arange(255, -1, -1) * 257, 16)),
    "several windows": lambda: dicom(DEEP, WindowCenter=[2040, 10], WindowWidth=[4080, 20]),
    "no preamble or file meta": bare,
    "rle": lambda: compressed(uid.RLELossless),
    "jpeg-ls": lambda: compressed(uid.JPEGLSLossless),
    "jpeg 2000": lambda: compressed(uid.JPEG2000Lossless),
    "rgb dicom": lambda: dicom(np.dstack([GREY] * 3), 8, "RGB"),
    "exif orientation": turned_with_exif,
    **{
        f"png {mode}": lambda mode=mode: raster(Image.fromarray(GREY).convert(mode))
        for mode in ("L", "LA", "RGB", "RGBA", "P")
    },
    **{kind: lambda kind=kind: raster(kind=kind) for kind in ("TIFF", "BMP")},
}


def difference(pixels, expected):
    return np.abs(pixels.astype(int) - expected).max()


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_picture(encoding):
    assert difference(read_radiograph(ENCODINGS[encoding]()).pixels, GREY) <= 1


@pytest.mark.parametrize("encode", [raster, dicom, lambda deep: raster(deep, "TIFF")])
@pytest.mark.parametrize("scale", [16, 257])
def test_deep_pixels_with_no_window_fill_the_grey_range(encode, scale):
    film = read_radiograph(encode(GREY.astype(np.uint16) * scale))
    stretched = 255.0 * (GREY - GREY.min()) / np.ptp(GREY)
    assert difference(film.pixels, stretched) <= 1
    assert film.window == "full range"


@pytest.mark.parametrize("path", [RG1, SAMPLES / "RG1_J2KR.dcm"])
def test_dicom_with_a_tiff_preamble_is_read_as_dicom(path):
    film = read_radiograph(path.read_bytes())
    assert difference(film.pixels[::4, ::4], GREY) <= 1
    assert (film.modality, film.body_part, film.view) == ("CR", "CHEST", "PA")


def without_pixels():
    found = dataset()
    del found.PixelData
    return encoded(found)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"%PDF-1.7 and so on" * 20, "not a DICOM, PNG"),
        (lambda: raster()[:9000], "cut short"),
        (lambda: dicom()[:-9000], "cut short"),
        (without_pixels, "no image"),
        (lambda: dicom(np.stack([GREY, GREY])), "several frames"),
        (lambda: dicom(Rows=60000, Columns=60000), "limit is 50 million"),
        (lambda: raster(Image.new("1", (10000, 10000))), "50 million"),
        (lambda: raster(Image.new("1", (20000, 20000))), "50 million"),
        (lambda: raster(GREY[:40, :40]), "at least 96"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_file_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        read_radiograph(make())


@pytest.mark.parametrize(
    "data", [dicom(GREY[:100, :100]), raster(GREY[:100, :100])], ids=["dicom", "png"]
)
@pytest.mark.filterwarnings("ignore")
@given(damage=st.lists(st.tuples(st.integers(0, 2200), st.integers(0, 255)), max_size=8))
def test_a_damaged_file_is_read_or_refused(data, damage):
    damaged = bytearray(data)
    for position, value in damage:
        damaged[position] = value
    with contextlib.suppress(Refusal):
        pixels = read_radiograph(bytes(damaged)).pixels
        assert (pixels.ndim, pixels.dtype) == (2, np.uint8)
