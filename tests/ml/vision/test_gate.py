import numpy as np
import pytest
from PIL import Image, ImageDraw
from skimage import data as photographs

from ml.imaging.radiograph import Header, Radiograph, Refusal
from ml.imaging.reader import read_radiograph
from ml.vision.gate import MIRRORED, NOT_FRONTAL
from tests.films import SAMPLES, picture, raster

GREY = picture()


@pytest.fixture
def judge(gate):
    def judge(pixels=GREY, **tags):
        return gate.judge(Radiograph(np.ascontiguousarray(pixels), "", Header(**tags)), 256)

    return judge


def sample(name):
    return read_radiograph((SAMPLES / name).read_bytes()).pixels


def page_of_text():
    page = Image.linear_gradient("L").resize((600, 800)).point(lambda grey: 200 + grey // 5)
    ImageDraw.Draw(page).text((40, 40), "Dear colleague, the lungs are clear.\n" * 20, font_size=28)
    return np.asarray(page)


NOT_CHESTS = {
    "leg": lambda: sample("RG3_UNCR.dcm"),
    "head ct": lambda: sample("693_UNCR.dcm"),
    "mr": lambda: sample("MR2_UNCR.dcm"),
    "ultrasound": lambda: sample("US1_UNCR.dcm"),
    "bone scan": lambda: sample("JPEG-LL.dcm"),
    "photograph": lambda: read_radiograph(raster(photographs.astronaut())).pixels,
    "grey photograph": photographs.camera,
    "letter": page_of_text,
    "noise": lambda: np.random.default_rng(0).integers(0, 256, (512, 512), np.uint8),
    "one lung": lambda: GREY[:, :230],
    "abdomen": lambda: GREY[330:],
}


def test_a_frontal_chest_passes_untouched(judge):
    verdict = judge(modality="DX", body_part="THORAX", view="AP")
    assert (verdict.objection, verdict.cautions) == ("", ())
    assert np.array_equal(verdict.pixels, GREY)


@pytest.mark.parametrize("name", NOT_CHESTS)
def test_pixels_alone_give_away_what_is_no_frontal_chest(judge, name):
    assert judge(NOT_CHESTS[name](), body_part="CHEST", view="PA").objection == NOT_FRONTAL


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ({"modality": "CT"}, "not a radiograph"),
        ({"body_part": "KNEE"}, "knee"),
        ({"raw": True}, "raw image"),
        *(({"view": view}, "lateral") for view in ("LL", "RLD", "LAO", "LEFT LATERAL")),
    ],
)
def test_tags_alone_do_so_too(judge, tags, cause):
    assert cause in judge(**tags).objection


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        (np.full_like(GREY, 255), "blank"),
        (np.where(np.indices(GREY.shape).sum(0) % 50, 0, GREY), "blank"),
        (GREY // 16 * 16, "too few shades"),
    ],
)
def test_a_blank_is_refused_beyond_appeal(judge, pixels, cause):
    with pytest.raises(Refusal, match=cause):
        judge(pixels)


@pytest.mark.parametrize(("turns", "inverted"), [(t, i) for i in (0, 1) for t in range(4)][1:])
def test_a_turned_or_inverted_film_is_put_right_and_says_so(judge, turns, inverted):
    verdict = judge(np.rot90(255 - GREY if inverted else GREY, turns))
    assert not verdict.objection
    assert np.array_equal(verdict.square, judge().square)
    (caution,) = verdict.cautions
    said = [word in caution for word in ("inverted", "on its side", "upside down")]
    assert said == [bool(inverted), turns % 2 == 1, turns == 2]


def test_a_mirrored_film_is_left_alone_since_it_may_be_dextrocardia(judge):
    verdict = judge(np.fliplr(GREY))
    assert (verdict.objection, verdict.cautions) == ("", (MIRRORED,))
