from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from ml.vision.calibration import calibrate
from ml.vision.data.films import DataSet, Film
from ml.vision.data.sampling import sampling_offsets
from ml.vision.metrics import areas, top_k


def test_offsets_tell_how_far_each_resolution_is_from_natural_prevalence():
    truth = np.repeat([True, False, True, False], [500, 500, 50, 950])[:, np.newaxis]
    resolution, known = np.repeat([8, 7], 1000), np.ones_like(truth)
    offsets = sampling_offsets(truth, resolution, np.ones(2000), {"Mass": 0.05}, known)
    assert offsets[[0, -1], 0] == pytest.approx([-logit(0.05), 0], abs=0.01)


def test_calibration_recovers_the_posterior_at_natural_prevalence():
    """Scores are N(2, 1) with a label and N(0, 1) without: a log likelihood ratio of 2x - 2."""
    random = np.random.default_rng(0)
    data = DataSet("", {"Mass": 0.05, "Hernia": 0.01}, [], [], [])
    truth = random.random((3000, 2)) < 0.4
    scores = random.normal(truth * [2.0, 0])
    films = [
        Film(Path(), str(n), frozenset(np.array(data.labels)[row])) for n, row in enumerate(truth)
    ]

    mass, hernia = calibrate(scores, films, np.zeros(3000), data)

    expected = expit(logit(0.05) + 2 * 1.5 - 2)
    assert expit(mass.slope * 1.5 + mass.intercept) == pytest.approx(expected, abs=0.03)
    assert mass.curve[mass.default][1:] == pytest.approx((0.64, 0.95), abs=0.05)  # 1 - Φ(1.645 - 2)
    assert all(said == pytest.approx(seen, rel=0.3, abs=0.003) for said, seen in mass.reliability)
    assert (mass.beats_chance, hernia.beats_chance) == (True, False)


def test_one_lucky_positive_does_not_beat_chance():
    films = [Film(Path(), str(n), frozenset(["Mass"] * (n == 95))) for n in range(100)]
    data = DataSet("", {"Mass": 0.05}, [], [], [])
    (mass,) = calibrate(np.arange(100.0)[:, np.newaxis] / 50, films, np.zeros(100), data)
    assert mass.auroc[1] > 0.5
    assert not mass.beats_chance


@given(st.integers(0, 10**6))
def test_weighted_auroc_with_ties_equals_scikit_learns(seed):
    random = np.random.default_rng(seed)
    truth, scores = np.arange(30) % 3 == 0, random.integers(0, 6, 30) / 2
    weights = random.exponential(size=(2, 30))
    expected = [roc_auc_score(truth, scores, sample_weight=row) for row in weights]
    assert areas(truth, scores, weights) == pytest.approx(expected)


def test_a_score_that_is_not_a_number_raises():
    with pytest.raises(FloatingPointError):
        areas(np.array([True, False]), np.array([np.nan, 0]), np.ones((1, 2)))


@pytest.mark.parametrize("k", [2, 3])
def test_top_k_equals_scikit_learns_micro_average(k):
    random = np.random.default_rng(k)
    truth, scores = random.random((50, 14)) < 0.2, random.random((50, 14))
    chosen = scores >= np.sort(scores)[:, [-k]]
    expected = precision_recall_fscore_support(truth, chosen, average="micro")[:3]
    assert top_k(truth, scores, k, np.ones((1, 50)))[:, 0] == pytest.approx(expected)
