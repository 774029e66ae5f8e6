from datetime import date, time
from uuid import uuid4

import pytest
from django.db import connection
from django.template import Context, Template
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase

from apps.assessments.comparison import changes, earlier_films, has_earlier
from apps.assessments.models import Assessment, Case
from apps.studies.models import Film, Patient, Study

MONDAY, TUESDAY, FRIDAY = (date(2024, 1, day) for day in (1, 2, 5))


def finding(name, score=0.5, flagged=True, ruling=None):
    fixed = {"id": f"finding:{name}", "kind": "trained", "prevalence": 0.1}
    return fixed | {"name": name, "score": score, "flagged": flagged, "ruling": ruling}


def result(*findings, model="v1", override=None):
    region = {"left": 0, "top": 0, "right": 1, "bottom": 1}
    fixed = {"region": region, "provenance": {"vision_model": model}, "override": override}
    return fixed | {"findings": list(findings)}


def film_of(patient, day, hour=None, view="PA", **study):
    found = Study.objects.create(key=uuid4().hex, patient=patient, date=day, time=hour, **study)
    return Film.objects.create(digest=uuid4().hex, study=found, view=view)


def assess(film, stored, case=None, **fields):
    """In a case of its own, or as the latest of `case`."""
    case, pk = case or Case(**fields), uuid4()
    case.latest_id = pk
    case.save()
    status = "done" if stored else "refused"
    return Assessment.objects.create(pk=pk, case=case, film=film, result=stored, status=status)


def assessed_film(*study, **details):
    return assess(film_of(*study, **details), result()).film


def plan_of(query):
    with connection.cursor() as cursor:
        return [row[-1] for row in cursor.execute(f"EXPLAIN QUERY PLAN {query['sql']}")]


@pytest.fixture
def jane(db):
    return Patient.objects.create(identifier="7")


@pytest.fixture
def compared(browser_of):
    client = browser_of("clinician")

    def text(assessment, **query):
        response = client.get(f"/assessments/{assessment.pk}/comparison", query)
        return " ".join(strip_tags(response.text).split()) if response.status_code == 200 else None

    return text


class TestOrder(TestCase):
    moments = st.tuples(
        st.sampled_from([None, MONDAY, TUESDAY, FRIDAY]), st.sampled_from([None, time(8), time(20)])
    )

    @given(moments, st.lists(moments, max_size=6))
    def test_earlier_goes_by_the_studies_own_dates_and_times(self, now, others):
        def surely_before(one, other):
            if None in (one[0], other[0]):
                return False
            return one < other if one[1] and other[1] else one[0] < other[0]

        patient = Patient.objects.create(identifier="7")
        film = assessed_film(patient, *now)
        taken = {assessed_film(patient, *moment): moment for moment in others}
        offered = earlier_films(film)
        assert {one.film: one.order_known for one in offered} == {
            other: surely_before(moment, now)
            for other, moment in taken.items()
            if not surely_before(now, moment)
        }
        assert has_earlier(film) == bool(offered)
        if known := [taken[one.film] for one in offered if one.order_known]:
            assert offered[0].order_known
            assert not any(surely_before(known[0], moment) for moment in known)


def test_only_finished_films_of_the_same_filed_patients_other_studies_are_offered(jane):
    film = assessed_film(jane, FRIDAY)
    assess(Film.objects.create(digest="same study", study=film.study), result())
    assessed_film(Patient.objects.create(identifier="7", number=1), MONDAY)
    assess(film_of(jane, MONDAY), None)
    held = [assessed_film(None, day, identifier="7", held=True) for day in (MONDAY, FRIDAY)]
    for alone in (film, held[1], Film.objects.create(digest="no header")):
        assert (earlier_films(alone), has_earlier(alone)) == ([], False)


def test_of_a_studys_films_the_one_in_the_same_view_comes_first(jane):
    same = assessed_film(jane, MONDAY, view="AP")
    other = assess(Film.objects.create(digest="1", study=same.study, view="PA"), result()).film
    assert [one.film for one in earlier_films(film_of(jane, FRIDAY, view="AP"))] == [same, other]


def test_sending_the_earlier_film_again_does_not_lose_its_rulings(jane):
    earlier = film_of(jane, MONDAY)
    ruled = assess(earlier, result(finding("Mass", ruling="rejected")), version=1)
    assess(earlier, result(finding("Mass")))
    assert [one.assessment for one in earlier_films(film_of(jane, FRIDAY))] == [ruled]


def test_a_ruling_outranks_a_flag_and_what_was_not_looked_for_is_not_new():
    before = result(
        *(finding(name) for name in ("stays", "goes", "rejected now", "dropped")),
        *(finding(name, flagged=False) for name in ("comes", "confirmed now", "never")),
        finding("rejected then", ruling="rejected"),
    )
    now = result(
        *(finding(name) for name in ("comes", "stays", "rejected then", "added")),
        *(finding(name, flagged=False) for name in ("goes", "never", "added and quiet")),
        finding("rejected now", ruling="rejected"),
        finding("confirmed now", flagged=False, ruling="confirmed"),
    )
    groups = changes(now, before, order_known=True)
    assert {heading: {one.name for one in group} for heading, group in groups.items()} == {
        "Newly flagged": {"comes", "rejected then", "confirmed now"},
        "No longer flagged": {"goes", "rejected now"},
        "Still flagged": {"stays"},
        "Assessed on one film only": {"added", "dropped"},
    }


def test_the_page_gives_both_scores_of_the_latest_assessments(jane, compared):
    first = assess(film_of(jane, MONDAY, time(8, 30)), result(finding("Mass", 0.62)))
    assess(first.film, result(finding("Mass", 0.62, ruling="confirmed")), first.case)
    old = assess(film_of(jane, FRIDAY), result(finding("Mass", 0.4)))
    assess(old.film, result(finding("Mass", 0.4, ruling="rejected")), old.case)
    text = compared(old)
    assert "What changed since 1 Jan 2024, 08:30, PA Its assessment No longer flagged Mass" in text
    assert "Then: probability 62%, confirmed by a clinician Now: probability 40%, rejected" in text


def test_what_else_differs_is_said_and_an_unknown_order_gets_no_then_and_now(jane, compared):
    assess(
        film_of(jane, FRIDAY, view="AP"), result(finding("Mass"), model="v0", override={"by": 1})
    )
    text = compared(assess(film_of(jane, FRIDAY, time(9)), result(finding("Mass", flagged=False))))
    for said in (
        "came first",
        "different versions",
        "is PA",
        "is AP",
        "refused",
        "other film only",
    ):
        assert said in text
    for unsaid in ("Earlier", "since", "No longer", "Then"):
        assert unsaid not in text


def test_another_earlier_film_can_be_chosen_but_no_other_patients(jane, compared):
    oldest, _ = assessed_film(jane, MONDAY), assessed_film(jane, TUESDAY)
    strangers = assessed_film(Patient.objects.create(identifier="8"), MONDAY)
    now = assess(film_of(jane, FRIDAY), result())
    assert compared(now).startswith("Earlier film 2 Jan 2024")
    assert compared(now, film=oldest.pk).startswith("Earlier film 1 Jan 2024")
    assert compared(now, film=strangers.pk) is compared(now, film="nonsense") is None


def test_only_those_who_may_see_patients_compare(jane, browser_of):
    assessed_film(jane, MONDAY)
    url = f"/assessments/{assess(film_of(jane, FRIDAY), result()).pk}/comparison"
    clients = Client(), browser_of("curator"), browser_of("admin")
    assert [client.get(url).status_code for client in clients] == [302, 403, 200]


def test_the_result_page_spends_one_query_that_starts_from_the_patient(jane):
    assessed_film(jane, MONDAY)
    now = assess(film_of(jane, FRIDAY, time(9)), result())
    template = Template('{% include "assessments/parts/viewer.html" %}')
    with CaptureQueriesContext(connection) as queries:
        assert "Compare</button>" in template.render(Context({"assessment": now, "report": {}}))
    (query,) = queries
    plan = "\n".join(plan_of(query))
    assert "patient_id=?" in plan
    assert "SCAN" not in plan


def test_no_query_of_the_comparison_reads_a_whole_table(jane, compared):
    assessed_film(jane, MONDAY)
    now = assess(film_of(jane, FRIDAY, time(9)), result())
    with CaptureQueriesContext(connection) as queries:
        assert compared(now)
    steps = [step for query in queries.captured_queries for step in plan_of(query)]
    assert [step for step in steps if step.startswith(("SCAN assessments", "SCAN studies"))] == []
