import pytest

from apps.assessments.models import Assessment
from apps.graph.models import Entity, Triple

TRIPLES = "/admin/graph/triple/"


@pytest.fixture
def curator(browser_of):
    return browser_of("curator")


def fields(head, relation, tail, **more):
    head, tail = (Entity.objects.get(key=key).pk for key in (head, tail))
    return {
        "head": head,
        "relation": relation,
        "tail": tail,
        "strength": 1,
        "review": "approved",
    } | more


def amoxicillin():
    return Triple.objects.get(head__name="Community-acquired pneumonia", tail__name="Amoxicillin")


def drugs_for_pneumonia(report):
    return {t["name"] for t in report["treatments"] if t["for"] == "Community-acquired pneumonia"}


def test_edits_reach_the_next_assessment_and_not_the_last(curator, clinkg):
    def consult():
        return clinkg.json("consult", "--text", "fever, productive cough")[0]

    before = consult()
    curator.post("/admin/graph/entity/add/", {"type": "drug", "name": "Testomycin"})
    new = fields("disease:community-acquired pneumonia", "regular_medication", "drug:testomycin")
    curator.post(TRIPLES + "add/", new)
    curator.post(TRIPLES, {"action": "retire", "_selected_action": [amoxicillin().pk]})
    after = consult()

    assert drugs_for_pneumonia(after) ^ drugs_for_pneumonia(before) == {"Testomycin", "Amoxicillin"}
    assert after["provenance"]["graph_version"] > before["provenance"]["graph_version"]
    assert Assessment.objects.get(pk=before["id"]).report() == before


def test_a_changed_triple_no_longer_cites_its_old_source(curator):
    triple = amoxicillin()
    same = fields(triple.head.key, triple.relation, triple.tail.key, source=triple.source)
    curator.post(f"{TRIPLES}{triple.pk}/change/", same)
    assert (amoxicillin().review, amoxicillin().source) == ("approved", triple.source)
    curator.post(f"{TRIPLES}{triple.pk}/change/", same | {"strength": 0.5})
    assert amoxicillin().source == "Entered by curator-at-page"


@pytest.mark.parametrize(
    ("triple", "message"),
    [
        (("drug:warfarin", "disease_symptom", "symptom:cough"), "goes from disease to symptom"),
        (("symptom:cough", "is_a", "symptom:cough"), "the same entity"),
        (("symptom:productive cough", "is_a", "symptom:cough"), "already exists"),
    ],
)
def test_a_triple_that_makes_no_sense_is_refused(curator, triple, message):
    assert message in curator.post(TRIPLES + "add/", fields(*triple)).text


def test_a_name_is_unique_within_its_type_only(curator):
    def add(kind):
        return curator.post("/admin/graph/entity/add/", {"type": kind, "name": "COUGH"})

    assert "has this name" in add("symptom").text
    assert add("disease").status_code == 302


def test_not_even_an_admin_deletes_a_triple(browser_of):
    response = browser_of("admin").post(f"{TRIPLES}{amoxicillin().pk}/delete/", {"post": "yes"})
    assert response.status_code == 403
