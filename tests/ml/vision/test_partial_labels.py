"""What is unknown of a film counts neither for a label nor against it."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import timm
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from ml.imaging.model_input import shrink
from ml.vision.calibration import calibrate
from ml.vision.data.films import DataError, DataSet, Film
from ml.vision.data.loading import load
from ml.vision.metrics import mean_auroc
from ml.vision.training.building import trained
from ml.vision.training.recipe import Recipe
from tests.films import picture, raster

MASS, NEITHER = frozenset(["Mass"]), frozenset()
SPELLINGS = {
    **dict.fromkeys(("1", "1.0", "Yes"), True),
    **dict.fromkeys(("0", "0.0", ""), False),
    **dict.fromkeys(("?", "-1", "-1.0", "-1,00", "\N{MINUS SIGN}1", "NA", "NaN", "Unknown")),
}


def loaded(folder, text):
    for n in range(8):
        (folder / f"{n}.png").touch()
    (folder / "labels.csv").write_text(text, "utf-8")
    return load(folder, shares=["valid"])


@settings(max_examples=60)
@given(st.lists(st.sampled_from(list(SPELLINGS)), max_size=7))
def test_a_labels_share_is_of_the_films_for_which_it_is_known(tmp_path_factory, cells):
    cells = ["1", *cells]
    rows = "".join(f"{n}.png;{cell};?\n" for n, cell in enumerate(cells))
    data = loaded(tmp_path_factory.mktemp("films"), f"file;mass;No Finding\n{rows}")
    meant = [SPELLINGS[cell] for cell in cells]
    assert [None if f.unknown else bool(f.labels) for f in data.valid] == meant
    assert data.prevalence == {"Mass": pytest.approx(np.mean([m for m in meant if m is not None]))}


def test_what_one_of_a_films_rows_knows_is_known(tmp_path):
    (film,) = loaded(tmp_path, "file,Mass,Edema,Hernia\n0,1,?,?\n0,?,0,?").valid
    assert (film.labels, film.unknown) == ({"Mass"}, {"Hernia"})


def test_a_label_that_is_known_too_seldom_is_left_out_by_name(tmp_path, caplog):
    data = loaded(tmp_path, "file,Mass,Edema\n0,1,1\n1,0,?\n2,?,1")
    assert data.known_enough("valid").labels == ["Mass"]
    assert "Edema, and films without; 2 are known to have it, and 0 not to" in caplog.text
    with pytest.raises(DataError, match="no label is known for enough films"):
        data.keeping(["Edema"]).known_enough("valid")


def test_calibration_is_that_of_the_known_films_alone():
    random, data = np.random.default_rng(0), DataSet("", {"Mass": 0.1}, [], [], [])
    truth, known = random.random((2, 300)) < 0.4
    logits, resolution = random.normal(2.0 * truth)[:, np.newaxis], random.integers(7, 9, 300)
    films = [Film(Path(), str(n), MASS if has else NEITHER) for n, has in enumerate(truth)]
    partial = [
        film if is_known else replace(film, labels=NEITHER, unknown=MASS)
        for film, is_known in zip(films, known, strict=True)
    ]
    alone = calibrate(logits[known], list(np.array(films)[known]), resolution[known], data)
    assert calibrate(logits, partial, resolution, data) == alone


def test_a_mean_auroc_equals_scikit_learns_on_the_known_films():
    random = np.random.default_rng(0)
    (truth, known), scores = random.random((2, 60, 3)) < 0.5, random.random((60, 3))
    each = [roc_auc_score(truth[k, at], scores[k, at]) for at, k in enumerate(known.T)]
    found = mean_auroc(truth & known, scores, known, np.arange(60))
    assert found.value == pytest.approx(np.mean(each))


@pytest.mark.parametrize("mixup", [0, 0.5])
def test_training_does_not_learn_that_the_unknown_is_absent(tmp_path, monkeypatch, mixup):
    """Of the marked films, a quarter are known to have a mass, and the rest are unknown."""
    create_model = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, pretrained, **k: create_model(name, **k))
    plain, films = shrink(picture(), 128).astype("u1"), []
    marked = plain.copy()
    marked[30:90, 10:60], marked[40:80, 20:50] = 0, 255
    for n in range(32):
        (path := tmp_path / f"{n}.png").write_bytes(raster(marked if n % 2 else plain))
        labels = {"Mass"} if n % 8 == 1 else {"Edema"} if n % 4 == 0 else set()
        unknown = MASS if n % 2 and n % 8 != 1 else NEITHER
        films.append(Film(path, str(n), frozenset(labels), unknown=unknown))
    data = DataSet("", {"Edema": 0.25, "Mass": 0.2}, films, films, [])
    recipe = Recipe(
        "test_resnet", 64, 40, batch=16, learning_rate=0.01, augmentation=0, mixup=mixup
    )
    monkeypatch.setattr("ml.vision.training.loop.CHECKS", 1)  # the first check is already perfect

    network = trained(data, recipe, tmp_path / "run").cpu().eval()

    with torch.no_grad():
        logits, _ = network(torch.from_numpy(shrink(marked, 64))[None, None] / 255)
    assert logits[0, 1].sigmoid() > 0.8
    known = [replace(film, unknown=NEITHER) for film in films]
    with pytest.raises(DataError, match="other options, films or labels"):
        trained(replace(data, train=known), recipe, tmp_path / "run")
