import numpy as np
import pytest
from PIL import Image
from scipy.special import expit, logit

from ml.vision.calibration import SPECIFICITY, calibrate
from ml.vision.nih import LABELS, PREVALENCE, Film
from ml.vision.sampling import sampling_offsets


@pytest.fixture
def sized(tmp_path):
    for side in (128, 256):
        Image.new("L", (side, side)).save(tmp_path / f"{side}.png")
    return lambda side, *labels, patient="": Film(
        tmp_path / f"{side}.png", patient, frozenset(labels)
    )


def test_offsets_tell_how_far_each_resolution_is_from_natural_prevalence(sized):
    films = [sized(256, "Mass")] * 500 + [sized(256)] * 500 + [sized(128, "Mass")] * 52
    films += [sized(128)] * 948
    offsets = sampling_offsets(films, np.ones(len(films)))[:, LABELS.index("Mass")]
    assert offsets[0] == pytest.approx(-logit(PREVALENCE["Mass"]), abs=0.01)
    assert offsets[-1] == pytest.approx(0, abs=0.01)


def test_calibration_recovers_the_posterior_at_natural_prevalence(sized, monkeypatch):
    """Scores are N(2, 1) with a label and N(0, 1) without: a log likelihood ratio of 2x - 2."""
    monkeypatch.setattr("ml.vision.metrics.RESAMPLES", 40)
    random = np.random.default_rng(0)
    truth = random.random((1500, len(LABELS))) < 0.4
    scores = random.normal(2.0 * truth)
    scores[:, LABELS.index("Hernia")] = random.normal(size=1500)
    films = [sized(256, *np.array(LABELS)[row], patient=str(n)) for n, row in enumerate(truth)]

    heads = {head.label: head for head in calibrate(scores, films)}

    mass = heads["Mass"]
    expected = expit(logit(PREVALENCE["Mass"]) + 2 * 1.5 - 2)
    assert expit(mass.slope * 1.5 + mass.intercept) == pytest.approx(expected, abs=0.03)
    assert mass.specificity == pytest.approx(SPECIFICITY, abs=0.005)
    assert [label for label, head in heads.items() if not head.beats_chance] == ["Hernia"]
