import numpy as np
import pytest
from highdicom.pixels import apply_voi_window
from PIL import Image

from ml.imaging.reader import read_radiograph
from tests.encodings import DEEP, EXACT, GREY, LOSSY, STRETCHED, WINDOW, lut
from tests.films import RG1, SAMPLES, dicom, raster

FILLED = 255.0 * (GREY - GREY.min()) / np.ptp(GREY)


def difference(pixels, expected):
    return np.abs(pixels.astype(int) - expected)


@pytest.mark.parametrize("encoding", EXACT)
def test_every_lossless_encoding_gives_the_same_picture(encoding):
    assert difference(read_radiograph(EXACT[encoding]()).pixels, GREY).max() <= 1


@pytest.mark.parametrize("encoding", LOSSY)
def test_every_lossy_encoding_gives_nearly_the_same_picture(encoding):
    assert difference(read_radiograph(LOSSY[encoding]()).pixels, GREY).mean() <= 2


@pytest.mark.parametrize("encoding", STRETCHED)
def test_deep_pixels_with_no_window_fill_the_grey_range(encoding):
    film = read_radiograph(STRETCHED[encoding]())
    assert difference(film.pixels, FILLED).max() <= 1
    assert film.window == "full range"


@pytest.mark.parametrize("encode", [raster, dicom])
def test_a_burnt_in_label_or_a_white_mat_does_not_leave_12_bits_black(encode):
    labelled = DEEP.copy()
    labelled[20:60, 20:200] = 65535
    rest = difference(read_radiograph(encode(labelled)).pixels, FILLED)[60:]
    assert np.percentile(rest, 99) <= 8
    matted = read_radiograph(encode(np.pad(DEEP, 90, constant_values=65535))).pixels
    assert difference(matted[90:-90, 90:-90], FILLED).max() <= 1


@pytest.mark.parametrize("function", ["LINEAR", "LINEAR_EXACT", "SIGMOID"])
def test_a_window_is_applied_as_highdicom_applies_it(function):
    film = read_radiograph(
        dicom(DEEP, 12, WindowCenter=[2500, 1], WindowWidth=[3000, 9], VOILUTFunction=function)
    )
    expected = apply_voi_window(DEEP, 2500, 3000, function, output_range=(0, 255))
    assert difference(film.pixels, expected).max() <= 1
    assert film.window == "first window"


def test_a_voi_lut_outranks_a_window():
    both = dicom(255 - GREY, VOILUTSequence=lut(np.arange(255, -1, -1) * 257, 16), **WINDOW)
    assert read_radiograph(both).window == "first VOI LUT"


@pytest.mark.parametrize(
    "vendor",
    [
        {"VOILUTSequence": lut([65535] * 4096, 16)},
        {"VOILUTSequence": lut(np.arange(256) * 257, 16)},  # for 8 bits, on 12
        {"WindowCenter": 128, "WindowWidth": 256},
        {"WindowCenter": 32768, "WindowWidth": 65536},
        {"WindowWidth": 4000},
        {"VOILUTSequence": lut([0, 9, 511], 9), "RescaleSlope": "", "RescaleIntercept": ""},
        {"WindowWidth": 0, "RescaleSlope": 0, "RescaleIntercept": 0},
    ],
)
def test_a_window_that_hides_the_film_is_passed_over_and_the_result_says_so(vendor):
    film = read_radiograph(dicom(DEEP, 12, **vendor))
    assert difference(film.pixels, FILLED).max() <= 1
    assert "own window is unusable" in film.window


@pytest.mark.parametrize("path", [RG1, SAMPLES / "RG1_J2KR.dcm"])
def test_dicom_with_a_tiff_preamble_is_read_as_dicom(path):
    film = read_radiograph(path.read_bytes())
    assert difference(film.pixels[::4, ::4], GREY).max() <= 1
    assert (film.header.modality, film.header.body_part, film.header.view) == ("CR", "CHEST", "PA")


def test_what_lies_under_clear_pixels_is_not_read():
    alpha = np.full_like(GREY, 255)
    alpha[:50] = 0
    pixels = read_radiograph(raster(Image.fromarray(np.dstack([GREY, alpha])))).pixels
    assert not pixels[:50].any()
    assert np.array_equal(pixels[50:], GREY[50:])
