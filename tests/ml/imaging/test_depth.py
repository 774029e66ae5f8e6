"""What the viewer is sent: every stored value, and the curve that makes the assessed picture."""

import json
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml.imaging import deepening
from ml.imaging.depth import deep_film
from ml.imaging.radiograph import Refusal
from ml.imaging.reader import read_radiograph, read_stored
from tests.encodings import DEEP, ENCODINGS, GREY, lut
from tests.films import RG1, dicom, raster

NOISY = DEEP + np.random.default_rng(0).integers(0, 16, DEEP.shape, np.uint16)


def deep(data, pose=0):
    return deep_film(read_stored(data)[0], pose)


def values(film):
    return film.first + film.step * film.pixels.astype(float)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_curve_gives_the_assessed_picture_and_rises_with_the_level(encoding):
    data = ENCODINGS[encoding]()
    film = deep(data)
    assert np.array_equal(film.greys[film.pixels], read_radiograph(data).pixels)
    assert (np.diff(film.greys.astype(int)) >= 0).all()


@settings(max_examples=40)
@given(
    slope=st.sampled_from([1, -1, 0.25, -2.5, 1000]),
    intercept=st.integers(-5000, 5000),
    signed=st.booleans(),
    photometric=st.sampled_from(["MONOCHROME1", "MONOCHROME2"]),
    function=st.sampled_from(["LINEAR", "SIGMOID"]),
    turns=st.integers(0, 3),
    inverted=st.booleans(),
)
def test_no_value_is_lost_to_the_window_the_polarity_or_the_pose(
    slope, intercept, signed, photometric, function, turns, inverted
):
    upright = NOISY[::4, ::4].astype(np.int16) - 2000 if signed else NOISY[::4, ::4]
    real = upright * float(slope) + intercept
    centre, width = round(np.median(real)), 2400 * abs(slope)
    window = {"WindowCenter": centre, "WindowWidth": width, "VOILUTFunction": function}
    rescale = {"RescaleSlope": slope, "RescaleIntercept": intercept}
    data = dicom(np.rot90(upright, turns).copy(), 16, photometric, **window, **rescale)

    film = deep(data, turns + 4 * inverted)
    assert np.allclose(values(film), real)
    assert (film.window_centre, film.window_width) == (centre, width)
    shown = np.rot90(read_radiograph(data).pixels, -turns)
    assert np.array_equal(film.greys[film.pixels], 255 - shown if inverted else shown)
    assert film.greys[0] < film.greys[-1]


def test_the_values_are_those_after_a_modality_lut_that_is_not_linear():
    table = np.arange(256) ** 2
    film = deep(dicom(GREY, ModalityLUTSequence=lut(table, 16)))
    assert np.array_equal(values(film), table[GREY])


@pytest.mark.parametrize("stored", [NOISY, NOISY.astype(np.int32) + 10**6], ids=["16", "32"])
def test_a_deep_raster_keeps_every_value(stored):
    assert np.array_equal(values(deep(raster(stored, "TIFF"))), stored)


def test_a_hot_pixel_does_not_use_up_the_levels_of_a_floating_point_film():
    stored = NOISY.astype(np.float32) / 4096
    stored[0, 0] = 1e30
    assert np.abs(values(deep(raster(stored, "TIFF"))) - stored)[1:].max() < 1 / 2**15


@pytest.mark.parametrize(("make", "size"), [(RG1.read_bytes, 2), (raster, 1)])
def test_another_process_writes_what_this_one_would_read(make, size):
    with deepening.deepen(BytesIO(make()), 1) as answer:
        line, raw = answer.readline(), answer.read()
    facts = json.loads(line)
    pixels = np.frombuffer(raw, f"<u{size}").reshape(facts["rows"], facts["columns"])
    assert (facts["bytes"], len(line) % 2) == (size, 0)
    expected = np.rot90(read_radiograph(make()).pixels, -1)
    assert np.array_equal(np.array(facts["greys"])[pixels], expected)


def test_a_file_that_does_not_decode_or_takes_too_long_is_refused(monkeypatch):
    with pytest.raises(Refusal):
        deepening.deepen(BytesIO(raster()[:5000]), 0)
    monkeypatch.setattr(deepening, "SECONDS", 0)
    with pytest.raises(Refusal):
        deepening.deepen(BytesIO(raster()), 0)
