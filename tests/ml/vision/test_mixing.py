import numpy as np
import pytest

from ml.vision.card import ZeroShot
from ml.vision.heat_map import heat
from ml.vision.mixing import Mixer
from ml.vision.reading import Ingredient
from ml.vision.zones import ZONES, Site

LABELS = ["a", "b", "constant"]
REFERENCE = np.array([[-2, -4, 1], [2, 4, 1]], np.float32)
PARTS = (Ingredient("a", "A", 1, ()), Ingredient("b", "B", -0.5, ()))
TOP = Site("top", ZONES[:3])


def test_a_logit_is_the_listed_shares_of_unit_spread_logits_within_the_site():
    findings = ["b", ZeroShot("x", "X", PARTS, None), ZeroShot("y", "Y", PARTS, TOP)]
    evenly = np.full((3, len(ZONES)), 1 / len(ZONES), np.float32)
    mixed = Mixer(findings, LABELS, REFERENCE).logits(np.array([6, 8, 1], np.float32), evenly)
    assert mixed == pytest.approx([8, 6 / 2 - 0.5 * 8 / 4, (6 - np.log(3)) / 2 - 0.5 * 8 / 4])


def test_a_sites_heat_map_shows_what_stands_out_in_it_and_not_its_outline():
    maps = np.zeros((3, 7, 7), np.float32)
    maps[0, 1, 2], maps[0, 5, 5], maps[0, 6] = 6, 12, -4
    (shown,) = heat(Mixer([ZeroShot("y", "Y", PARTS, TOP)], LABELS, REFERENCE).maps(maps))
    assert np.argwhere(np.array(shown) > 10).tolist() == [[1, 2]]
