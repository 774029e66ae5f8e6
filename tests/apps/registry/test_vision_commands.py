"""The whole vision pipeline, on a data set and networks small enough to train in a test."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import timm
import torch
import torchxrayvision as xrv
from django.core.management import CommandError
from PIL import Image
from transformers import BertConfig, BertModel, BertTokenizer

from apps.registry.models import Activation, Classifier
from ml.imaging.model_input import model_input, shrink
from ml.vision.bundle import Bundle
from ml.vision.data import nih
from ml.vision.data.films import DataError
from ml.vision.data.loading import load
from ml.vision.gate import Gate
from ml.vision.runtime import Runtime
from ml.vision.training import gate, loop
from ml.vision.training.building import trained
from ml.vision.training.recipe import Recipe
from tests.apps.uploading import assessed
from tests.films import picture, raster

LABELS = list(nih.PREVALENCE)
RECIPE = Recipe("test_resnet", side=64, epochs=30, batch=16, learning_rate=0.01)
OPTIONS = ("--backbone", "test_resnet", "--side", 64, "--batch", 16, "--learning-rate", 0.01)


@pytest.fixture(autouse=True)
def untrained_backbones(monkeypatch):
    create_model = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, pretrained, **k: create_model(name, **k))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """In the NIH's layout. A film's mass is a white square in a black one."""
    folder, random = tmp_path_factory.mktemp("nih"), np.random.default_rng(0)
    rows, boxes = ["Image Index,Finding Labels,Patient ID,Patient Gender"], ["Image,Label,x,y,w,h"]
    (folder / "images_001/images").mkdir(parents=True)
    for split in ("train", "valid", "test"):
        names = [f"{split}{n}.png" for n in range(36)]
        for n, name in enumerate(names):
            labels = {LABELS[n % 14]} | ({"Mass"} if n % 3 == 0 else set()) if n < 28 else set()
            pixels = (shrink(picture(), 128) * random.uniform(0.7, 0.9, (128, 128))).astype("u1")
            if "Mass" in labels:
                pixels[30:90, 10:60], pixels[40:80, 20:50] = 0, 255
                boxes.append(f"{name},Mass,80,240,400,480")
            Image.fromarray(pixels).save(folder / "images_001/images" / name)
            rows.append(f"{name},{'|'.join(labels) or 'No Finding'},{name},{'FM'[n % 2]}")
        (folder / f"{split}_list.txt").write_text("\n".join(names))
    (folder / "Data_Entry_2017_v2020.csv").write_text("\n".join(rows))
    (folder / nih.BOX_FILE).write_text("\n".join(boxes))
    return folder


@pytest.fixture
def text_encoder(tmp_path):
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "pleural", "lung", "pattern"]
    BertTokenizer({word: n for n, word in enumerate(words)}).save_pretrained(tmp_path / "text")
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(tmp_path / "text")
    return tmp_path / "text"


def cells(text, first):
    return next(line for line in text.splitlines() if line.startswith(f"| {first} |")).split(" | ")


def test_a_distilled_model_serves_what_its_teacher_learned(clinkg, api_of, data, tmp_path):
    trained(load(data), RECIPE, tmp_path / "teacher")
    out, taught = tmp_path / "student", ("--teacher", tmp_path / "teacher", "--mixup", 0.5)
    clinkg("vision_train", data, "--out", out, *OPTIONS, "--epochs", 30, *taught, "--activate")

    # With its steps done, a second run trains no further, and hands back the same network.
    network = trained(load(data), replace(RECIPE, mixup=0.5, teachers=taught[1:2]), out).cpu()
    square, _ = model_input(picture(), 64)
    with torch.no_grad():
        expected = network(torch.from_numpy(square)[None, None] / 255)[0][0]
    np.testing.assert_allclose(Runtime(Bundle.load(out).network)(square)[0], expected, atol=0.02)

    report = clinkg("vision_evaluate", data)
    assert float(cells(report, "Mass")[2][:5]) > 0.95
    assert cells(report, "Sex female")[1] == "18"
    assert "Peak in the box" in report
    assert assessed(api_of("clinician"), raster())["provenance"]["vision_model"].startswith(
        "student"
    )
    with pytest.raises(CommandError, match="other options"):
        clinkg("vision_train", data, "--out", out, *OPTIONS, "--epochs", 31)


def test_a_training_starts_from_an_earlier_run_with_other_labels(clinkg, data, tmp_path):
    every, first = load(data), tmp_path / "first"
    fewer = every.hiding(nih.UNSEEN)
    before = trained(fewer, replace(RECIPE, epochs=2), first).classifier.weight.detach().cpu()
    idle = replace(RECIPE, epochs=0.1, learning_rate=1e-8, start_from=first)
    after = trained(every, idle, tmp_path / "second").classifier.weight.detach().cpu()

    assert before.abs().mean() > 1e-3
    for label, row in zip(every.labels, after, strict=True):
        expected = before[fewer.labels.index(label)] if label in fewer.labels else 0
        np.testing.assert_allclose(row, expected, atol=1e-6)
    with pytest.raises(CommandError, match="give --backbone test_resnet --side 64"):
        clinkg("vision_train", data, "--out", tmp_path / "third", "--start-from", first)
    with pytest.raises(CommandError, match="not the --out of a finished training"):
        clinkg("vision_train", data, "--out", tmp_path / "third", "--teacher", data)
    with pytest.raises(DataError, match="learned from 28 of these validation and test films"):
        trained(replace(every, train=every.valid, valid=every.train), idle, tmp_path / "third")
    with pytest.raises(CommandError, match="unseen findings"):
        clinkg("vision_benchmark", data, "--out", tmp_path / "third", "--start-from", first)


def test_a_share_of_the_start_is_averaged_in_without_training_again(data, tmp_path):
    films, first = load(data), replace(RECIPE, epochs=1)
    second = replace(first, start_from=tmp_path / "a")
    start, end, averaged = (
        trained(films, recipe, tmp_path / out).classifier.weight.detach().cpu()
        for recipe, out in ((first, "a"), (second, "b"), (replace(second, keep_start=0.25), "b"))
    )
    assert not torch.allclose(start, end)
    torch.testing.assert_close(averaged, 0.25 * start + 0.75 * end)


def test_corrected_labels_do_not_get_the_old_weights(data, tmp_path):
    before, recipe = load(data), replace(RECIPE, epochs=0.1)
    trained(before, recipe, tmp_path)
    corrected = [replace(before.train[0], labels=frozenset()), *before.train[1:]]
    with pytest.raises(DataError, match="other options, films or labels"):
        trained(replace(before, train=corrected), recipe, tmp_path)


def test_a_stopped_training_goes_on_from_its_checkpoint(data, tmp_path, monkeypatch):
    steps, schedule = [], loop.one_cycle

    def counted(progress):
        steps.append(progress)
        if len(steps) == 5:
            raise KeyboardInterrupt
        return schedule(progress)

    monkeypatch.setattr(loop, "SAVE_EVERY", 0)
    monkeypatch.setattr(loop, "one_cycle", counted)
    with pytest.raises(KeyboardInterrupt):
        trained(load(data), replace(RECIPE, epochs=3), tmp_path)
    trained(load(data), replace(RECIPE, epochs=3, minutes=99), tmp_path)
    assert steps[5:] == [4 / 6, 5 / 6]


def test_other_test_films_leave_the_weights_identical(data, tmp_path):
    one = load(data)
    for name, films in (("a", one), ("b", replace(one, test=one.train))):
        trained(films, replace(RECIPE, epochs=2), tmp_path / name)
    assert len({(tmp_path / name / loop.WEIGHTS_FILE).read_bytes() for name in "ab"}) == 1


def test_one_command_gives_the_papers_table(clinkg, data, tmp_path, text_encoder, monkeypatch):
    monkeypatch.setattr("ml.heterokg.published.STEPS", 2)
    terms = [f"[Term]\nid: {code}\nname: {label}\nis_a: HP:1" for label, code in nih.HPO.items()]
    (tmp_path / "hp.obo").write_text(
        "\n\n".join(["format-version: 1.2", "[Term]\nid: HP:1\nname: All", *terms])
    )
    given = ("--text-encoder", text_encoder, "--hpo", tmp_path / "hp.obo", "--epochs", 2)
    report = clinkg("vision_benchmark", data, "--out", tmp_path / "out", *OPTIONS, *given)

    methods = (
        "node2vec only",
        "Text only",
        "HeteroKG as published",
        "Ours, on a public ontology alone",
    )
    for method in (*methods, "Ours"):
        seen, unseen, harmonic = (float(cell[:5]) for cell in cells(report, method)[-3:])
        assert harmonic == pytest.approx(2 / (1 / seen + 1 / unseen), abs=0.002)
    assert len(cells(report, "Hernia")) == 4
    assert "Edema" not in (tmp_path / "out/recipe.json").read_text()


def test_a_sites_films_validate_and_calibrate_a_zero_shot_finding(clinkg, api_of, tmp_path):
    """The films that have it are RG1, with its many nodules; the others are RG1 smoothed."""
    rows, random = ["File;Multiple lung nodules;Gout;Effusion"], np.random.default_rng(0)
    for n in range(40):
        smooth = shrink(shrink(picture(), 12), 256)
        pixels = shrink(picture(), 256) if n % 2 else smooth
        (tmp_path / f"{n}.png").write_bytes(
            raster((pixels * random.uniform(0.9, 1, pixels.shape)).astype("u1"))
        )
        rows.append(f"{n}.png;{n % 2};{n % 3 == 0};{n == 0}")
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    Activation.objects.update(points={"Mass": 0})
    shares = ("--prevalence", "Multiple lung nodules", "0.02")

    report = clinkg("vision_calibrate", tmp_path, *shares, "--activate")

    assert cells(report, "Multiple pulmonary nodules")[1:3] == ["20", "1.000 (1.000-1.000)"]
    findings = assessed(api_of("clinician"), raster())["findings"]
    (finding,) = (f for f in findings if f["name"] == "Multiple pulmonary nodules")
    assert (finding["kind"], finding["prevalence"], finding["flagged"]) == ("zero_shot", 0.02, True)
    assert finding["derived_from"]
    trained_ones = {f["nih_label"]: f["specificity"] for f in findings if f["kind"] == "trained"}
    assert trained_ones == pytest.approx(dict.fromkeys(LABELS, 0.95) | {"Mass": 0.05}, abs=0.01)


def test_torchxrayvisions_weights_serve_as_they_are(clinkg, data, tmp_path, monkeypatch):
    """Through its own loader, from a file of untrained weights, whose scores mean nothing."""
    torch.manual_seed(0)
    torch.save(xrv.models.DenseNet(), tmp_path / "weights.pt")
    monkeypatch.setattr(xrv.models, "get_weights", lambda *_: tmp_path / "weights.pt")
    name = "densenet121-res224-rsna"  # it learned one of the fourteen
    clinkg("vision_train", data, "--out", tmp_path / "out", "--backbone", f"xrv:{name}")

    bundle, theirs = Classifier.objects.latest("pk").bundle(), xrv.models.DenseNet(weights=name)
    square, theirs.op_threshs = shrink(picture(), 224), None
    with torch.no_grad():
        expected = theirs(torch.from_numpy(xrv.utils.normalize(square, 255))[None, None])[0]
    assert bundle.card.labels == ("Pneumonia",)
    logit = expected[theirs.pathologies.index("Pneumonia")].item()
    assert Runtime(bundle.network)(square)[0] == pytest.approx([logit], rel=0.02)


def test_a_label_with_no_validation_film_is_named_before_any_training(clinkg, data, tmp_path):
    shutil.copytree(data, tmp_path / "few")
    (tmp_path / "few/valid_list.txt").write_text("valid0.png\nvalid30.png")
    with pytest.raises(CommandError, match="valid split needs films with Cardiomegaly"):
        clinkg("vision_train", tmp_path / "few", "--out", tmp_path / "out")


def test_the_gate_is_trained_and_set_to_pass_the_validation_films(
    clinkg, data, tmp_path, monkeypatch
):
    monkeypatch.setattr(gate, "STEPS", 1)
    clinkg("vision_gate", data, "--out", tmp_path)
    trained_gate = Gate((tmp_path / "gate.onnx").read_bytes())
    verdicts = [trained_gate.judge(film.read(), 128) for film in load(data).valid]
    assert sum(bool(verdict.objection) for verdict in verdicts) <= 3
