from dataclasses import replace

import numpy as np
import pytest
from django.conf import settings
from PIL import Image

from ml.imaging.radiograph import Radiograph, Refusal
from ml.imaging.reader import read_radiograph
from ml.vision.nih import LABELS
from tests.films import RG1, SAMPLES, picture, raster

GREY = picture()


def film(pixels=GREY, **tags):
    return Radiograph(np.ascontiguousarray(pixels), "as stored", **tags)


@pytest.fixture(scope="module")
def findings(vision, starter):
    return {f.name: f for f in vision.read(read_radiograph(RG1.read_bytes()), starter)}


def test_the_masses_of_rg1_are_flagged(findings):
    assert findings["Mass"].flagged or findings["Nodule"].flagged
    assert not findings["Cardiomegaly"].flagged


def test_all_fourteen_labels_are_assessed(findings):
    assert {f.nih_label for f in findings.values() if f.kind == "trained"} == set(LABELS)


def test_zero_shot_findings_have_no_label_and_say_what_they_come_from(findings):
    zero_shot = [f for f in findings.values() if f.kind == "zero_shot"]
    assert len(zero_shot) >= 8
    assert findings["Tuberculosis pattern"] in zero_shot
    for finding in zero_shot:
        assert (finding.nih_label, finding.sensitivity) == (None, None)
        assert sum(part.share for part in finding.derived_from) == pytest.approx(1, abs=0.01)


def test_a_finding_like_no_trained_one_gets_no_score(findings):
    assert "Rib fracture" not in findings


def test_a_jpeg_copy_scores_like_the_dicom(vision, starter, findings):
    jpeg = raster(read_radiograph(RG1.read_bytes()).pixels, "JPEG", quality=95)
    for finding in vision.read(read_radiograph(jpeg), starter):
        if finding.kind == "trained":
            assert finding.score == pytest.approx(findings[finding.name].score, abs=0.03)


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_heat_map_lands_on_the_masses_of_a_film_that_is_not_square(vision, starter, side):
    pixels = np.array(Image.fromarray(GREY).resize((800, 500)))
    wiped = slice(400, None) if side == "left" else slice(0, 400)
    smooth = Image.fromarray(pixels).resize((8, 5)).resize((800, 500), Image.Resampling.BICUBIC)
    pixels[:, wiped] = np.asarray(smooth)[:, wiped]
    nodule = next(
        f for f in vision.findings(vision.backbone(pixels), starter) if f.name == "Nodule"
    )
    column = np.array(nodule.heat_map).max(0).argmax()
    assert column < 3 if side == "left" else column > 3


def test_a_finding_that_did_not_beat_chance_is_never_flagged(vision, starter, monkeypatch):
    card = vision.heads.card
    useless = replace(card, trained=tuple(replace(h, beats_chance=False) for h in card.trained))
    monkeypatch.setattr(vision, "heads", replace(vision.heads, card=useless))
    assert not [f for f in vision.read(film(), starter) if f.flagged and f.kind == "trained"]


def leg_without_tags():
    return film(read_radiograph((SAMPLES / "RG3_UNCR.dcm").read_bytes()).pixels)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: film(modality="CT"), "not a radiograph"),
        (lambda: film(body_part="KNEE"), "knee"),
        (lambda: film(view="LL"), "lateral"),
        (lambda: film(np.full_like(GREY, 255)), "blank"),
        (lambda: film(255 - GREY), "does not look like"),
        (lambda: film(np.rot90(GREY)), "does not look like"),
        (lambda: film(np.rot90(GREY, 2)), "does not look like"),
        (lambda: film(np.random.default_rng(0).integers(0, 256, (512, 512), np.uint8)), "does not"),
        (leg_without_tags, "does not look like"),
    ],
)
def test_the_gate_refuses_what_is_not_an_upright_frontal_chest(vision, starter, make, cause):
    with pytest.raises(Refusal, match=cause):
        vision.read(make(), starter)


def test_the_shipped_model_is_small_and_holds_no_pickle():
    files = list(settings.VISION_MODEL.iterdir())
    assert {file.suffix for file in files} == {".onnx", ".safetensors", ".json"}
    assert sum(file.stat().st_size for file in files) <= 20e6
