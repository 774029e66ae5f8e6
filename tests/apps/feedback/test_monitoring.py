import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from apps.accounts.models import User
from apps.assessments.models import Assessment
from apps.assessments.ordering import override
from apps.assessments.workspace.deciding import decide
from apps.assessments.workspace.journal import record
from apps.feedback import rulings, tally
from apps.feedback.charts import BOTTOM, TOP, Axis, Chart
from apps.feedback.figures import share
from apps.feedback.models import Ruling, Tally, week_of
from apps.graph.store import current_graph
from apps.registry.activating import activate, move_thresholds
from apps.registry.models import Activation, Classifier
from tests.apps.feedback.ruling import case, merge_findings, rule
from tests.apps.uploading import assessed, work
from tests.films import SAMPLES, picture, raster

URL, EFFUSION, NODULES = "/admin/feedback/", "Pleural effusion", "Multiple pulmonary nodules"


@pytest.fixture
def admin(browser_of):
    return browser_of("admin")


def weeks_of(admin, finding, **more):
    page = admin.get(URL, {"finding": finding, **more})
    return [cells for _, cells, _ in page.context.get("weekly", ())]


def test_agreement_counts_the_rulings_that_stand_by_week(admin):
    earlier = timezone.now() - timedelta(weeks=20)
    for verdict in (1, 1, 1, 0):
        rule(case(), EFFUSION, verdict)
    rule(case(), EFFUSION, 1, flagged=False)
    rule(case(), EFFUSION, 0, flagged=False)
    rule(case(), EFFUSION, 0, at=earlier)
    rule(undone := case(), EFFUSION, 0)
    assert weeks_of(admin, EFFUSION)[0][0] == "3 of 5"
    rule(case(undone.film), EFFUSION, None)

    now, then = weeks_of(admin, EFFUSION)

    assert now[:3] == ["3 of 4", "75% (30% to 95%)", "1"]
    assert then[:3] == ["0 of 1", "0% (0% to 79%)", "0"]
    assert weeks_of(admin, EFFUSION, weeks=13) == [now]


def test_merged_findings_are_counted_together(admin):
    rule(case(), NODULES, 1)
    rule(case(), "Nodule", 0)
    merge_findings("Nodule", NODULES)
    ((name, _, cells),) = admin.get(URL).context["overview"]
    assert (name, cells[0]) == (current_graph().labelled("Nodule").name, "1 of 2")


def test_an_entry_that_commits_late_is_counted_and_the_rest_are_copied_once(db):
    late, _ = rule(case(), EFFUSION, 1), rule(case(), EFFUSION, 1)
    rulings.keep_up()
    Ruling.objects.filter(pk=late.pk).delete()
    assert rulings.standing().count() == 2
    with CaptureQueriesContext(connection) as queries:
        rulings.standing().count()
    assert "assessments_assessment" not in str(queries.captured_queries)


def test_a_worker_copies_new_rulings(db, django_capture_on_commit_callbacks):
    rule(case(), EFFUSION, 1)
    case(status="queued")
    with django_capture_on_commit_callbacks(execute=True):
        work()
    assert Ruling.objects.count() == 1


def test_each_film_is_tallied_once_and_an_overridden_one_never(admin, api_of):
    api, doctor = api_of("clinician"), User.objects.create(username="doctor")
    reports = [assessed(api, raster(pixels)) for pixels in (picture(), picture()[:, 30:])]
    mass = [f for r in reports for f in r["findings"] if f["nih_label"] == "Mass"]
    assessed(api, raster())
    case_id = Assessment.objects.get(pk=reports[0]["id"]).case_id
    record(case_id, doctor, lambda draft: decide(draft, "findings", mass[0]["id"], "rejected"))
    leg = assessed(api, (SAMPLES / "RG3_UNCR.dcm").read_bytes())
    override(Assessment.objects.get(pk=leg["id"]), doctor, "To see")
    assert work().status == "done"

    ((ruled, _, _, flagged, _, reference_rate, score, reference),) = weeks_of(
        admin, mass[0]["name"]
    )

    assert (ruled, flagged) == ("0 of 1", "2 of 2")
    assert score == f"{(mass[0]['score'] + mass[1]['score']) / 2:.3f}"
    assert reference == "0.052"
    flags_in_1000 = 52 * mass[0]["sensitivity"] + 948 * (1 - mass[0]["specificity"])
    assert reference_rate == f"{flags_in_1000 / 10:.1f}%"


def test_a_zero_shot_findings_reference_is_what_the_reference_films_get(admin, api_of, vision):
    assessed(api_of("clinician"), raster())
    reference = vision.bundle.reference
    at = vision.places([NODULES], current_graph())[NODULES]
    scores, flags = vision.scores(vision._mixer.logits(reference.logits, reference.zone_shares))
    ((*_, rate, _, score),) = weeks_of(admin, NODULES)
    assert float(score) == pytest.approx(scores[:, at].mean(), abs=0.005)
    assert float(rate[:-1]) == pytest.approx(100 * flags[:, at].mean(), abs=0.2)


def test_a_fault_in_the_tally_costs_no_assessment(api_of, monkeypatch):
    monkeypatch.setattr(tally, "_scores", lambda finding: 1 / 0)
    assert assessed(api_of("clinician"), raster())["status"] == "done"
    assert not Tally.objects.exists()


def test_a_new_classifier_is_marked_for_all_and_a_threshold_for_its_finding(admin):
    rule(case(), EFFUSION, 1)
    rule(case(), "Cardiomegaly", 1)
    shipped = Activation.objects.latest()
    move_thresholds(shipped, {"Effusion": 0}, None)
    activate(Classifier.objects.create(name="Ours", stored_card=shipped.classifier.stored_card))

    effusion, heart = (admin.get(URL, {"finding": f}).text for f in (EFFUSION, "Cardiomegaly"))

    assert "Classifier changed to Ours" in heart
    assert "Threshold moved" in effusion
    assert "Threshold moved" not in heart
    assert 'class="change"' in heart


def test_the_page_says_what_is_missing(admin, browser_of):
    assert "No film was read" in admin.get(URL, {"weeks": "many", "finding": "\0"}).text
    rule(case(), "<b>Odd</b> & co", 1)
    page = admin.get(URL).text
    assert "No film was scored for it" in page
    assert "<b>Odd" not in page
    assert "Nothing is recorded for that finding" in admin.get(URL, {"finding": "Gout"}).text
    assert URL in admin.get("/admin/").text
    assert URL not in browser_of("curator").get("/admin/").text


def test_a_week_starts_on_the_sites_monday(settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    assert week_of(datetime(2027, 1, 3, 16, tzinfo=UTC)) == date(2027, 1, 4)


@given(st.integers(0, 500), st.integers(1, 500))
def test_an_interval_equals_scipys(part, rest):
    expected = binomtest(part, part + rest).proportion_ci(method="wilson")
    assert share(part, part + rest)[1:] == pytest.approx(expected, abs=1e-6)


@given(st.lists(st.none() | st.floats(0, 1), min_size=1, max_size=20))
def test_a_chart_puts_each_value_where_its_grid_says(values):
    chart = Chart("", "", Axis([date.min] * len(values)), values, "%")
    top = float(chart.grid()[-1][1][:-1]) / 100
    heights = [(BOTTOM - float(y)) / (BOTTOM - TOP) for y in re.findall(r",([\d.]+)", chart.line())]
    given = [value for value in values if value is not None]
    assert [top * height for height in heights] == pytest.approx(given, abs=top / 1000)
    assert max(given, default=0) <= top + 1e-9 <= 1.001
    runs = "".join(" " if value is None else "x" for value in values).split()
    assert chart.line().count("M") == len(runs)
