import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.imaging.borders import film_frame
from tests.films import picture

GREY = picture()
widths = st.tuples(st.integers(0, 300), st.integers(0, 300))
mats = st.lists(st.tuples(st.tuples(widths, widths), st.sampled_from([0, 255, 128])), max_size=3)


def trimmed(pixels):
    return film_frame(pixels).of(pixels)


@given(mats)
def test_no_padding_changes_what_is_left(mats):
    padded = GREY
    for sides, grey in mats:
        padded = np.pad(padded, sides, constant_values=grey)
    assert np.array_equal(trimmed(padded), trimmed(GREY))


def test_a_margin_with_noise_and_a_caption_goes_too():
    padded = np.pad(GREY, 80)
    padded[:80] = np.random.default_rng(0).integers(0, 6, padded[:80].shape)
    padded[30:40, 100:160:4] = 255
    assert trimmed(padded).shape == pytest.approx(trimmed(GREY).shape, abs=2)


@pytest.mark.parametrize("pixels", [np.zeros_like(GREY), np.where(GREY > 252, 255, GREY // 40)])
def test_a_picture_that_is_dark_throughout_is_kept(pixels):
    assert trimmed(pixels).size > pixels.size / 16
