from datetime import timedelta

import pytest
from django.utils import timezone

from apps.assessments.models import Case
from tests.apps.uploading import files, work
from tests.films import dicom


@pytest.fixture
def listed(clinician):
    return lambda **filters: [c.pk for c in clinician.post("/", filters).context["page"].cases]


def test_urgent_cases_come_first_and_leave_once_signed(open_case, listed, clinician):
    urgent = open_case(dicom())
    urgent.decide("accepted", "findings/finding:pneumothorax")
    dangerous = open_case(text="thunderclap headache, neck stiffness")
    mild, silent = open_case(text="runny nose, sneezing"), open_case(text="xyzzy")
    refused = open_case(b"no image")
    clinician.post("/assessments/new/", files(dicom(PatientID="2")))
    waiting = Case.objects.latest("created_at")

    assert listed() == [urgent.id, dangerous.id, waiting.id, mild.id, silent.id, refused.id]
    assert listed(priority="urgent") == [urgent.id, dangerous.id]
    assert listed(priority="unassessed") == [waiting.id, refused.id]

    urgent("write", sign="true")
    assert urgent.id not in listed()
    assert listed(state="signed") == listed(state="all")[-1:] == [urgent.id]
    assert clinician.get("/assessments/next/").url == dangerous.case.get_absolute_url()


def test_a_search_finds_a_patient_as_people_type_them(open_case, listed):
    tags = {"PatientID": "AB-0042", "AccessionNumber": "X77", "SpecificCharacterSet": "ISO_IR 192"}
    desk = open_case(dicom(PatientName="O'Neil-Müller^Zoë", **tags))
    desk("write", sign="true")
    open_case(text="cough")
    for q in (
        "zoe muller",
        "O\u2019NEIL",
        "oneil, zoë",
        "ab-0042",
        "AB0042",
        "x77",
        "mass",
        "cavit",
    ):
        assert listed(q=q) == [desk.id], q
    for q in ("zoe smith", "%zoe_q", "pneumothorax"):
        assert listed(q=q) == [], q


def test_pages_and_periods_divide_the_list(open_case, listed, monkeypatch):
    monkeypatch.setattr("apps.assessments.worklist.PAGE_SIZE", 2)
    old, *others = (open_case(text="xyzzy").id for _ in range(3))
    Case.objects.filter(pk=old).update(created_at=timezone.now() - timedelta(2))
    assert (listed(), listed(page=2), listed(page=3)) == (others[::-1], [old], [])
    assert (listed(days=1, page=2), listed(days=7, page=2)) == ([], [old])
    assert listed(page="-1", days="x", state="\0") == listed()


def test_the_queries_do_not_grow_with_the_rows(open_case, clinician, django_assert_max_num_queries):
    for number in range(8):
        open_case(dicom(PatientID=str(number)))
    with django_assert_max_num_queries(6):
        clinician.get("/")


def test_a_dangerous_condition_raises_a_case_whatever_else_the_film_shows(open_case):
    desk = open_case(dicom(), text="62M sudden tearing chest pain, syncope, unequal arm pressures")
    for finding in desk.result["findings"]:
        if finding["flagged"] and finding["dont_miss"]:
            desk.decide("rejected", f"findings/{finding['id']}")
    assert (desk.case.urgent, "Mass" in desk.case.headline) == (True, True)

    consult = open_case(text="thunderclap headache")
    for condition in consult.result["differential"]:
        if condition["dont_miss"]:
            consult.decide("rejected", f"differential/{condition['id']}")
    assert not consult.case.urgent


def test_a_case_without_a_result_can_be_followed_up(open_case, listed, monkeypatch):
    def follow_up(desk, then):
        url = f"{desk.case.get_absolute_url()}follow-up"
        status = desk.client.post(url, {"then": then}).status_code
        work()
        return status

    refused = open_case(b"no image", text="thunderclap headache")
    assert "thunderclap" in refused.client.get(refused.case.get_absolute_url()).text
    assert (follow_up(refused, "retry"), follow_up(refused, "dismiss"), listed()) == (404, 302, [])
    follow_up(refused, "consult")
    assert (listed(priority="urgent"), follow_up(refused, "dismiss")) == ([refused.id], 404)

    with monkeypatch.context() as patch:
        patch.setattr("apps.assessments.tasks.conclude", None)
        failed = open_case(dicom())
    follow_up(failed, "retry")
    assert [each.status for each in failed.case.assessments.in_order()] == ["failed", "done"]


def test_a_film_that_is_sent_again_points_to_its_signed_case(open_case):
    film = dicom()
    first = open_case(film)
    first("write", sign="true")
    second = open_case(film)
    page = second.client.get(second.case.get_absolute_url()).text
    assert f'{first.case.get_absolute_url()}">another case that is signed' in page
