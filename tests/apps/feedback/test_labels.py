import csv

import numpy as np
import pytest
import timm
from django.core.management import CommandError

from apps.accounts.models import User
from apps.assessments.models import Assessment
from apps.assessments.workspace.deciding import decide
from apps.assessments.workspace.journal import record
from apps.graph.store import current_graph
from apps.registry.models import Activation, Classifier
from apps.studies.filing import file_film
from apps.studies.intake import receive
from ml.imaging.model_input import shrink
from ml.imaging.radiograph import Header
from ml.vision.data.loading import load
from tests.apps.feedback.ruling import case, merge_findings, rule
from tests.films import picture, raster

EFFUSION, HEART, NODULES = "Pleural effusion", "Cardiomegaly", "Multiple pulmonary nodules"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "exports/labels"


@pytest.fixture
def exported(clinkg, out):
    def export(folder=out):
        clinkg("labels_export", folder)
        with (folder / "labels.csv").open(encoding="utf-8") as file:
            return {row["file"].rpartition("/")[2]: row for row in csv.DictReader(file)}

    return export


def cells(rows, assessment, *columns):
    return [rows[str(assessment.film_id)][column] for column in columns]


def test_the_last_ruling_on_a_film_stands_and_the_rest_is_unknown(exported):
    first, other, undone = case(), case(), case()
    rule(first, EFFUSION, 1)
    rule(case(first.film), EFFUSION, 0)
    rule(other, HEART, 1, flagged=False)
    rule(other, EFFUSION, 1, section="differential")
    rule(undone, NODULES, 1)
    rule(undone, NODULES, None)

    rows = exported()

    assert len(rows) == 2
    assert cells(rows, first, EFFUSION, HEART) == ["0", "?"]
    assert cells(rows, other, EFFUSION, HEART) == ["?", "1"]
    assert NODULES not in rows[str(first.film_id)]


def test_rulings_on_merged_findings_are_one_label(exported):
    early, both = case(), case()
    rule(early, NODULES, 1)
    rule(both, "Nodule", 1)
    rule(both, NODULES, 0)
    merge_findings("Nodule", NODULES)
    name = current_graph().labelled("Nodule").name

    rows = exported()

    assert cells(rows, early, name) + cells(rows, both, name) == ["1", "0"]
    assert NODULES not in rows[str(both.film_id)]


def test_a_film_that_the_gate_refused_is_left_out_whichever_assessment_was_ruled_on(exported):
    refused, passed = case(overridable=True), case()
    case(refused.film, overrides=refused)
    rule(case(refused.film), EFFUSION, 1)
    rule(passed, EFFUSION, 1)
    assert list(exported()) == [str(passed.film_id)]


def test_a_patient_has_one_lasting_key_and_is_never_named(exported, out, tmp_path):
    people = [("MRN77", "Doe^Jane"), ("MRN77", "Doe^Jane"), ("MRN78", "Roe^Ann"), ("", "")]
    cases = [case(file_name="Doe.dcm") for _ in people]
    for each, (id, name) in zip(cases, people, strict=True):
        file_film(each.film, Header(patient_id=id, name=name))
        rule(each, EFFUSION, 1)

    rows = exported()

    jane, again, ann, nobody = (cells(rows, each, "patient")[0] for each in cases)
    assert jane == again
    assert len({jane, ann, nobody}) == 3
    assert exported(tmp_path / "later") == rows
    written = (out / "labels.csv").read_text() + str(list(out.rglob("*")))
    assert "MRN" not in written
    assert "Doe" not in written
    assert out.stat().st_mode & 0o077 == 0
    assert "not de-identified" in (out / "README.txt").read_text()


def test_no_cell_is_a_formula_and_no_finding_passes_for_another_column(exported, out):
    film = case()
    file_film(film.film, Header(view="=1+1"))
    rule(film, "=SUM(A1), left", 1)
    rule(film, "Split", 1)
    assert cells(exported(), film, "view", "'=SUM(A1), left") == ["'=1+1", "1"]
    assert load(out).labels == ["=SUM(A1), left"]


def test_a_film_that_came_turned_and_inverted_trains_as_it_was_assessed(clinkg, out, tmp_path):
    (tmp_path / "turned.png").write_bytes(raster(255 - np.rot90(picture())))
    clinkg("analyze", tmp_path / "turned.png")
    doctor, effusion = User.objects.create(username="doctor"), current_graph().labelled(EFFUSION)
    case_id = Assessment.objects.get().case_id
    record(case_id, doctor, lambda draft: decide(draft, "findings", effusion.id, "accepted"))

    clinkg("labels_export", out)

    (film,) = load(out, shares=["valid"]).valid
    assert film.labels == {EFFUSION}
    assert np.array_equal(film.read().pixels, picture())


def test_an_export_that_cannot_be_whole_leaves_nothing(clinkg, out):
    with pytest.raises(CommandError, match="No finding has been confirmed"):
        clinkg("labels_export", out)
    for each in (case(), lost := case()):
        rule(each, EFFUSION, 1)
    lost.film.file.storage.delete(lost.film.file.name)
    with pytest.raises(CommandError, match=f"{lost.film} cannot be copied"):
        clinkg("labels_export", out)
    assert list(out.parent.iterdir()) == []
    with pytest.raises(CommandError, match="name a new folder"):
        clinkg("labels_export", out.parent.parent)


def test_only_an_admin_downloads_the_label_file_and_it_is_the_commands(browser_of, exported, out):
    url, admin = "/admin/feedback/labels.csv", browser_of("admin")
    assert admin.get(url).status_code == 409
    rule(case(), EFFUSION, 1)
    exported()
    assert admin.get(url).getvalue() == (out / "labels.csv").read_bytes()
    assert [browser_of(role).get(url).status_code for role in ("curator", "clinician")] == [403] * 2


def test_the_vision_commands_take_an_export_as_it_is(
    clinkg, out, tmp_path, monkeypatch, settings, caplog
):
    """Every other film has a mark. Of a third of those nobody said so, and they must not count."""
    create_model = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, pretrained, **k: create_model(name, **k))
    settings.SECRET_KEY = "fixed, since it decides the split"
    random = np.random.default_rng(0)
    for n in range(120):
        pixels = (shrink(picture(), 128) * random.uniform(0.7, 0.9, (128, 128))).astype("u1")
        if n % 2:
            pixels[30:90, 10:60], pixels[40:80, 20:50] = 0, 255
        each = case(receive(raster(pixels)))
        file_film(each.film, Header(patient_id=str(n)))
        rule(each, *((EFFUSION, 0) if n % 6 == 1 else (HEART, n % 2)))
    clinkg("labels_export", out)
    options = "--backbone", "test_resnet", "--side", 64, "--batch", 16, "--learning-rate", 0.01

    clinkg("vision_train", out, "--out", tmp_path / "run", *options, "--epochs", 12, "--activate")
    evaluation = clinkg("vision_evaluate", out)
    calibration = clinkg("vision_calibrate", out)

    assert Activation.objects.latest().classifier.card.labels == (HEART,)
    assert "Left out Effusion: the train split needs films with Effusion" in caplog.text
    assert " known | 1.000 " in evaluation
    assert "A normal film" not in evaluation
    assert f"| {HEART} | 40 | 1.000 " in calibration
    card = Classifier.objects.latest("pk").card
    assert card.calibrations[0].prevalence == 40 / 100
    assert "partly labelled" in card.calibrated_on


def test_thresholds_set_on_rejected_flags_alone_are_not_put_in_use_unseen(clinkg, out):
    """RG1's mass is flagged at any exposure."""
    for n in range(30):
        each = case(receive(raster((shrink(picture(), 256) * (1 - n / 200)).astype("u1"))))
        rule(each, "Mass", int(n < 10))
    rule(case(receive(raster())), EFFUSION, 1)
    clinkg("labels_export", out)
    with pytest.raises(CommandError, match="known not to show Mass are ones that the classifier"):
        clinkg("vision_calibrate", out, "--activate")
    assert Classifier.objects.count() == 1
