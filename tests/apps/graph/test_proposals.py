import pytest

from apps.graph.models import Change, Proposal
from tests.apps.graph.curating import ADMIN, AMOXICILLIN, content, drugs_for_pneumonia, triple


@pytest.fixture
def clinician(browser_of):
    return browser_of("clinician")


def propose(clinician, tail, action="record", **more):
    fields = {"head": "community-acquired pneumonia", "relation": "regular_medication"}
    fields |= {"tail": tail, "action": action, "why": "Our formulary says so"}
    return clinician.post("/graph/propose/", fields | more)


def test_a_proposal_reaches_recommendations_only_once_approved(clinician, curator, clinkg):
    before = drugs_for_pneumonia(clinkg)
    propose(clinician, "Coumadin", strength="First line")
    propose(clinician, "Amoxicillin (drug)", "retire")
    assert drugs_for_pneumonia(clinkg) == before
    assert "Our formulary" in curator.get(f"{ADMIN}proposal/").text

    curator.act("approve", *Proposal.objects.all())
    assert drugs_for_pneumonia(clinkg) ^ before == {"Warfarin", "Amoxicillin"}
    added = triple(*AMOXICILLIN[:2], "drug:warfarin")
    assert (added.strength, added.source) == (1, "Proposed by clinician-at-page")
    assert added.added_in.who == "curator-at-page"


def test_a_rejection_is_final_and_its_author_sees_why(clinician, curator):
    propose(clinician, "Warfarin")
    curator.act("reject", Proposal.objects.get(), why="It is no antibiotic")
    curator.act("approve", Proposal.objects.get())
    assert Change.latest_version() == 1
    assert "It is no antibiotic" in clinician.get("/graph/propose/").text


def test_a_clinician_cannot_approve(clinician):
    before = content()
    propose(clinician, "Warfarin")
    chosen = {"action": "approve", "_selected_action": Proposal.objects.get().pk, "confirmed": 1}
    clinician.post(f"{ADMIN}proposal/", chosen)
    assert content() == before


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tail": "Dry cough"}, "goes from disease to drug"),
        ({"tail": "Unobtainium"}, "nothing of this name"),
        ({"tail": "Warfarin", "action": "retire"}, "nothing to retire"),
        ({"tail": "Warfarin", "strength": "often"}, "first-line, or alternative"),
    ],
)
def test_a_proposal_that_makes_no_sense_is_refused(clinician, fields, message):
    assert message in propose(clinician, **fields).text
    assert not Proposal.objects.exists()
