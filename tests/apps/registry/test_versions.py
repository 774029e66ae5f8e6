from dataclasses import replace

import pytest
from django.core.management import CommandError

from apps.registry import activating
from apps.registry.models import Activation, Classifier, Derivation
from apps.registry.tasks import keep_zero_shot_current
from ml.vision import SHIPPED
from ml.vision.bundle import Bundle
from tests.apps.uploading import assessed
from tests.films import raster


@pytest.fixture
def read(api_of):
    api = api_of("clinician")

    def read():
        report = assessed(api, raster())
        return report, {finding["name"]: finding for finding in report["findings"]}

    return read


@pytest.fixture
def bolder(tmp_path):
    """The shipped classifier, with odds twenty times as high."""
    bundle = Bundle.load(SHIPPED)
    heads = tuple(replace(head, intercept=head.intercept + 3) for head in bundle.card.calibrations)
    replace(bundle, card=replace(bundle.card, calibrations=heads)).save(tmp_path / "bolder")
    return tmp_path / "bolder"


def act(admin, model, action, row):
    admin.post(f"/admin/registry/{model}/", {"action": action, "_selected_action": row.pk})


def places(**moved):
    current = Activation.objects.latest()
    heads = current.classifier.card.calibrations
    form = {f"place-{at}": moved.get(h.label, current.place(h)) for at, h in enumerate(heads)}
    return form | {"activation": current.pk}


def test_a_version_is_activated_and_rolled_back_without_a_restart(clinkg, browser_of, read, bolder):
    admin, first, (before, old) = browser_of("admin"), Activation.objects.latest(), read()
    clinkg("vision_add", bolder)
    version = Classifier.objects.latest("pk")
    assert "not in use" in admin.get(version.get_absolute_url()).text
    act(browser_of("curator"), "classifier", "activate", version)
    assert read()[1] == old

    act(admin, "classifier", "activate", version)
    report, new = read()
    assert report["provenance"]["vision_model"].startswith("bolder")
    assert new["Hernia"]["score"] > 10 * old["Hernia"]["score"]

    act(admin, "activation", "roll_back", first)
    assert read()[1] == old
    assert "Shipped" in admin.get(before["page"]).text


def test_a_damaged_classifier_is_not_registered(clinkg, bolder):
    network = bolder / "network.onnx"
    network.write_bytes(network.read_bytes()[:-999])
    with pytest.raises(CommandError, match="damaged"):
        clinkg("vision_add", bolder, "--activate")
    assert Classifier.objects.count() == 1


def test_an_admin_moves_a_threshold_along_its_curve(browser_of, read):
    before, form = read()[1]["Cardiomegaly"], places(Cardiomegaly=0)
    assert browser_of("clinician").post("/thresholds/", form).status_code == 403
    admin = browser_of("admin")
    assert admin.post("/thresholds/", places(Cardiomegaly=99)).status_code == 409
    assert [admin.post("/thresholds/", form).status_code for _ in range(2)] == [302, 409]

    after = read()[1]["Cardiomegaly"]
    assert (before["flagged"], after["flagged"], after["score"]) == (False, True, before["score"])
    assert (before["specificity"], after["specificity"]) == pytest.approx((0.95, 0.05), abs=0.01)
    assert "Moved Cardiomegaly from" in Activation.objects.latest().note


@pytest.mark.parametrize("chosen", [False, True])
def test_a_newer_shipped_classifier_takes_over_unless_an_admin_has_chosen(
    browser_of, bolder, monkeypatch, chosen
):
    if chosen:
        browser_of("admin").post("/thresholds/", places(Mass=3))
    old = Activation.objects.latest().classifier
    monkeypatch.setattr(activating, "SHIPPED", bolder)
    activating.keep_shipped_current()
    assert Classifier.objects.count() == 2
    assert (Activation.objects.latest().classifier == old) == chosen


def test_a_curators_new_finding_is_scored_and_explained_with_no_image(
    clinkg, tmp_path, client, read
):
    (tmp_path / "new.csv").write_text(
        "head,relation,tail,head_type,tail_type\nCannonballs,resembles,Mass,finding,finding\n"
    )
    clinkg("kg_import", tmp_path / "new.csv")
    keep_zero_shot_current()
    keep_zero_shot_current()
    Derivation.objects.get().run_here()

    assert "Cannonballs looks like Mass" in client.get("/model-card/").text
    finding = read()[1]["Cannonballs"]
    assert (finding["kind"], finding["derived_from"][0]["name"]) == ("zero_shot", "Mass")
    assert finding["score"] > 0.9
    assert Derivation.objects.count() == 1
