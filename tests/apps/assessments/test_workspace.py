"""Correcting the context and ruling on items, each of which gives a new assessment."""

import pytest

from apps.accounts.models import User
from apps.assessments.models import Assessment, Entry
from apps.assessments.workspace import correcting
from apps.assessments.workspace.journal import record
from tests.films import dicom

PNEUMONIA = "fever, productive cough, pleuritic chest pain, crackles"
CAP = "Community-acquired pneumonia"


def names(items):
    return [item["name"] for item in items]


def test_a_change_gives_a_new_assessment_without_the_image_and_leaves_the_old(open_case):
    desk = open_case(dicom())
    first = desk.case.latest
    first.film.file.delete()
    desk("add", to="present", text="night sweats")

    assert desk.result["understood"]["present"] == ["Night sweats"]
    assert desk.result["findings"] == first.result["findings"]
    assert desk.result["provenance"] == first.result["provenance"]
    assert Assessment.objects.get(pk=first.pk).result == first.result
    old_page = desk.client.get(first.get_absolute_url()).text
    assert "has been replaced" in old_page
    assert 'name="decision"' not in old_page


def test_edits_end_where_one_request_with_the_same_facts_would(open_case):
    whole = open_case(text=PNEUMONIA, absent="wheeze", age=70, sex="male", allergy="penicillin")
    desk = open_case(text="itching")
    desk("paste", text=PNEUMONIA)
    desk("withdraw", note=next(iter(correcting.notes_of(desk.case.latest.context))))
    desk("add", to="absent", text="wheeze")
    desk("add", to="allergies", text="penicillin")
    desk("age", age=70)
    desk("sex", sex="male")
    assert desk.result == whole.result


def test_the_latest_word_on_a_symptom_holds(open_case):
    desk = open_case(text="cough, fever")
    for action, fields, present, absent in [
        ("add", {"to": "absent", "text": "pyrexia"}, ["Cough"], ["Fever"]),
        ("add", {"to": "present", "text": "Fever"}, ["Cough", "Fever"], []),
        ("strike", {"item": "present/Fever"}, ["Cough"], []),
        ("paste", {"text": "Now febrile."}, ["Cough", "Fever"], []),
    ]:
        desk(action, **fields)
        understood = desk.result["understood"]
        assert (sorted(understood["present"]), understood["absent"]) == (present, absent)


def test_an_unknown_drug_stays_in_sight_until_it_is_removed(open_case):
    desk = open_case(text="cough")
    desk("add", to="medications", text="zorblax")
    assert desk.result["unchecked"] == ["zorblax"]
    desk("strike", item="unchecked/zorblax")
    assert desk.result["unchecked"] == []


@pytest.mark.parametrize("told", [("age", {"age": 30}), ("paste", {"text": "30-year-old, cough"})])
def test_an_age_that_the_header_contradicts_is_used_with_a_caution(open_case, told):
    desk = open_case(dicom(PatientAge="070Y"))
    desk(told[0], **told[1])
    assert desk.result["understood"]["age"] == 30
    assert "age as 70, but 30" in desk.result["cautions"][0]
    desk("age", age=70)
    assert desk.result["cautions"] == []


def test_rulings_on_findings_outrank_the_classifier_and_can_be_taken_back(open_case):
    desk = open_case(dicom())
    before = desk.result
    for finding in before["findings"]:
        if finding["flagged"]:
            desk.decide("rejected", f"findings/{finding['id']}")
    assert (desk.result["differential"], desk.case.headline) == ([], "Every flag rejected")

    desk.decide("accepted", "findings/finding:pneumothorax")
    assert "pneumothorax" in desk.result["differential"][0]["name"]
    assert (desk.case.get_priority_display(), desk.case.headline) == ("Urgent", "Pneumothorax")

    for entry in Entry.objects.all():
        desk.decide("open", f"findings/{entry.item}")
    assert desk.result == before


def test_advice_follows_the_conditions_that_are_accepted_and_rejected(open_case):
    desk = open_case(text=PNEUMONIA)
    first, last = desk.result["differential"][0], desk.result["differential"][-1]
    desk.decide("rejected", f"differential/{first['id']}")
    desk.decide("accepted", f"differential/{last['id']}")

    treated = [treatment["for"] for treatment in desk.result["treatments"]]
    assert treated[0] == last["name"]
    assert first["name"] not in treated
    assert all(first["name"] not in item["conditions"] for item in desk.result["inspections"])
    assert first["name"] in names(desk.result["differential"])


def test_two_people_on_stale_pages_lose_nothing_and_are_told(open_case, colleague_of):
    desk = open_case(text=PNEUMONIA)
    other = colleague_of(desk)
    desk("add", to="allergies", text="penicillin")
    desk("write", text="Seen on the ward.")
    page = other("add", to="medications", text="warfarin").text

    understood = desk.result["understood"]
    assert (understood["allergies"], understood["medications"]) == (["Penicillins"], ["Warfarin"])
    assert "clinician-at-page: Added to the allergies: penicillin" in page
    assert "clinician-at-page: Seen on the ward." in page


def test_an_action_that_is_overtaken_midway_is_done_again_on_the_newer_case(open_case):
    desk, tries = open_case(text="cough"), []

    def slow(draft):
        correcting.add(draft, "medications", "warfarin")
        tries.append(draft.case.version)
        if len(tries) == 1:
            desk("add", to="allergies", text="penicillin")

    record(desk.id, User.objects.get(), slow)
    understood = desk.result["understood"]
    assert (understood["allergies"], understood["medications"]) == (["Penicillins"], ["Warfarin"])
    assert (tries, Assessment.objects.count()) == ([0, 1], 3)


def test_a_double_click_does_a_thing_once(open_case):
    desk = open_case(text=PNEUMONIA)
    for _ in range(2):
        desk.decide("accepted", f"treatments/Amoxicillin for {CAP}")
    for _ in range(2):
        desk("write", text="Once.")
    assert Entry.objects.count() == 2


@pytest.mark.parametrize(
    ("action", "fields", "status"),
    [
        ("age", {"age": "200"}, 400),
        ("add", {"to": "struck", "text": "x"}, 400),
        ("add", {"to": "present", "text": "a\0"}, 400),
        ("paste", {"text": "a" * 10_001}, 400),
        ("strike", {"item": "age/3"}, 400),
        ("decide", {"decision": "accepted/provenance/x"}, 400),
        ("decide", {"decision": "accepted/treatments/Leeches for Gout"}, 409),
        ("write", {"text": " "}, 400),
        ("erase", {}, 404),
    ],
)
def test_a_bad_action_changes_nothing(open_case, action, fields, status):
    desk = open_case(text="cough")
    desk(action, status, **fields)
    assert (Entry.objects.count(), Assessment.objects.count()) == (0, 1)


def test_a_curator_can_neither_act_nor_complete(open_case, browser_of):
    desk = open_case(text="cough")
    desk.client = browser_of("curator")
    desk("write", 403, text="Hello")
    asked = desk.client.post("/assessments/completions", {"list": "present", "q": "co"})
    assert asked.status_code == 403
