from copy import copy
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from scipy.special import logsumexp

from ml.imaging.model_input import model_input
from ml.imaging.reader import read_radiograph
from ml.vision import GATE, SHIPPED
from ml.vision.bundle import Reference
from ml.vision.data.nih import PREVALENCE
from ml.vision.heat_map import overlaid
from ml.vision.model import VisionModel
from tests.encodings import ENCODINGS, GREY
from tests.films import RG1, raster


@pytest.fixture(scope="module")
def read(vision, gate, starter):
    def read(data, model=vision):
        verdict = gate.judge(read_radiograph(data), model.side)
        assert not verdict.objection
        return {finding.name: finding for finding in model.read(verdict.square, starter)}

    return read


@pytest.fixture(scope="module")
def findings(read):
    return read(RG1.read_bytes())


def assert_alike(findings, others):
    assert {name: f.score for name, f in findings.items()} == {
        name: pytest.approx(f.score, abs=0.03) for name, f in others.items()
    }


def test_the_masses_of_rg1_are_flagged(findings):
    assert findings["Mass"].flagged or findings["Nodule"].flagged
    assert not findings["Cardiomegaly"].flagged


def test_all_fourteen_labels_are_assessed(findings):
    assert {f.nih_label for f in findings.values() if f.kind == "trained"} == set(PREVALENCE)


def test_zero_shot_findings_have_no_label_and_say_what_they_come_from(findings):
    zero_shot = [f for f in findings.values() if f.kind == "zero_shot"]
    assert findings["Tuberculosis pattern"] in zero_shot
    for finding in zero_shot:
        assert (finding.nih_label, finding.sensitivity) == (None, None)
        in_favour = [part for part in finding.derived_from if part.share > 0]
        assert sum(part.share for part in in_favour) == pytest.approx(1, abs=0.01)
        assert all(part.paths for part in in_favour)


def test_a_finding_like_no_trained_one_gets_no_score(findings):
    assert "Rib fracture" not in findings


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_scores_like_the_plain_copy(read, encoding):
    assert_alike(read(ENCODINGS[encoding]()), read(raster()))


@pytest.mark.parametrize("grey", [0, 255])
@pytest.mark.parametrize("kind", [{"kind": "PNG"}, {"kind": "JPEG", "quality": 95}])
def test_borders_do_not_change_the_scores(read, grey, kind):
    bordered = np.pad(GREY, ((30, 100), (250, 61)), constant_values=grey)
    assert_alike(read(raster(bordered, **kind)), read(raster()))


def test_a_logit_is_its_heat_map_pooled(vision):
    logits, maps = vision.network(model_input(GREY, vision.side)[0])
    np.testing.assert_allclose(logsumexp(maps, (1, 2), 1 / maps[0].size), logits, atol=1e-4)


@pytest.mark.parametrize(("kept", "side"), [(slice(0, 400), "right"), (slice(400, 800), "left")])
def test_on_a_wide_bordered_film_the_heat_lands_on_the_patients_side_that_has_masses(
    vision, gate, starter, kept, side
):
    wide = Image.fromarray(GREY).resize((800, 500))
    pixels = np.array(wide.resize((8, 5)).resize(wide.size, Image.Resampling.BICUBIC))
    pixels[:, kept] = np.asarray(wide)[:, kept]
    pixels = np.pad(pixels, ((0, 0), (600, 0)))
    verdict = gate.judge(read_radiograph(raster(pixels)), vision.side)
    nodule = next(f for f in vision.read(verdict.square, starter) if f.name == "Nodule")

    assert f"patient's {side}" in nodule.location
    picture = np.asarray(overlaid(Image.new("L", (1400, 500)), nodule.heat_map, verdict.region))
    assert kept.start <= picture[..., 0].max(0).argmax() - 600 < kept.stop


@pytest.mark.parametrize(("column", "flagged"), [(1, False), (3, True)])
def test_a_mass_is_mediastinal_only_over_the_mediastinum(vision, starter, column, flagged):
    labels = vision.bundle.card.labels
    maps = np.full((len(labels), 7, 7), -5, np.float32)
    maps[labels.index("Mass"), 2, column] = 7
    model = copy(vision)
    model.network = lambda square: (logsumexp(maps, (1, 2), 1 / 49), maps)
    found = {finding.name: finding for finding in model.read(None, starter)}

    assert found["Mass"].flagged
    mediastinal = found["Mediastinal mass"]
    assert (mediastinal.flagged, mediastinal.site) == (flagged, "Mediastinum")
    assert not any(row[1] for row in mediastinal.heat_map)


def test_a_finding_that_did_not_beat_chance_is_never_flagged(read, vision):
    card = vision.bundle.card
    useless = tuple(replace(head, beats_chance=False) for head in card.calibrations)
    model = VisionModel(replace(vision.bundle, card=replace(card, calibrations=useless)))
    assert {(f.flagged, f.threshold) for f in read(raster(), model).values()} == {(False, None)}


def test_few_reference_films_flag_no_zero_shot_finding(read, vision):
    whole = vision.bundle.reference
    few = replace(vision.bundle, reference=Reference(whole.logits[:30], whole.zone_shares[:30]))
    found = read(raster(), VisionModel(few, vision.heads[len(vision.calibrated) :]))
    nodules = found["Multiple pulmonary nodules"]
    assert (nodules.score > 0.9, nodules.flagged, nodules.threshold) == (True, False, None)


def test_the_shipped_models_are_small_and_hold_no_pickle():
    files = [GATE, *SHIPPED.iterdir()]
    assert {file.suffix for file in files} == {".onnx", ".safetensors", ".json"}
    assert sum(file.stat().st_size for file in files) <= 20e6
