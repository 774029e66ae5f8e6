import pytest

from apps.assessments.models import Assessment
from apps.graph.draft import Draft
from apps.graph.models import Change, Triple
from apps.graph.writing import Overtaken, save
from tests.apps.graph.curating import (
    ADMIN,
    AMOXICILLIN,
    PNEUMONIA,
    content,
    drugs_for_pneumonia,
    entity,
    triple,
)


def test_edits_reach_the_next_assessment_and_not_the_last(curator, clinkg):
    before = drugs_for_pneumonia(clinkg)
    (report,) = clinkg.objects()
    curator.add_entity("drug", "Testomycin")
    curator.add_triple(PNEUMONIA, "regular_medication", "drug:testomycin")
    curator.act("retire", triple(*AMOXICILLIN))

    assert drugs_for_pneumonia(clinkg) ^ before == {"Testomycin", "Amoxicillin"}
    assert clinkg.objects()[0]["provenance"]["graph_version"] == 4
    assert Assessment.objects.get(pk=report["id"]).report() == report


def test_a_changed_triple_no_longer_cites_its_old_source(curator):
    curator.edit(triple(*AMOXICILLIN), review="approved")
    assert triple(*AMOXICILLIN).source == "Starter graph (model-written)"
    curator.edit(triple(*AMOXICILLIN), strength=0.5)
    assert triple(*AMOXICILLIN).source == "Entered by curator-at-page"


def test_changing_an_end_replaces_the_triple(curator):
    curator.edit(triple(*AMOXICILLIN), tail=entity("drug:warfarin").pk)
    assert triple(*AMOXICILLIN).review == "withdrawn"
    assert triple(*AMOXICILLIN[:2], "drug:warfarin").source == "Entered by curator-at-page"
    assert curator.add_triple(*AMOXICILLIN).status_code == 302


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (("drug:warfarin", "disease_symptom", "symptom:cough"), "goes from disease to symptom"),
        (("symptom:cough", "is_a", "symptom:cough"), "the same entity"),
        (("symptom:productive cough", "is_a", "symptom:cough"), "already exists"),
        (("symptom:cough", "is_a", "symptom:purulent sputum"), "makes a cycle"),
    ],
)
def test_a_triple_that_makes_no_sense_is_refused(curator, key, message):
    assert message in curator.add_triple(*key).text
    assert Change.latest_version() == 1


def test_a_retired_link_cannot_be_approved_into_a_cycle(curator):
    link = triple("symptom:dry cough", "is_a", "symptom:cough")
    curator.act("retire", link)
    curator.add_triple("symptom:cough", "is_a", "symptom:dry cough")
    assert "makes a cycle" in curator.act("approve", link).text


def test_a_name_is_unique_within_its_type_only(curator):
    assert "has this name" in curator.add_entity("symptom", "COUGH").text
    assert curator.add_entity("disease", "COUGH").status_code == 302


def test_a_trained_finding_keeps_its_label(curator):
    assert "The classifier needs" in curator.edit(entity("finding:mass"), codes="").text


def test_a_form_opened_before_another_edit_overwrites_nothing(curator):
    stale = entity(PNEUMONIA)
    curator.edit(entity(PNEUMONIA), synonyms="Lung fever")
    assert "since you opened it" in curator.edit(stale, prevalence="rare", seen=1).text
    assert entity(PNEUMONIA).synonyms == "Lung fever"


def test_of_two_drafts_on_one_version_only_the_first_is_written(db):
    first, second = (Draft(triples={AMOXICILLIN: {"strength": n}}) for n in (0.1, 0.2))
    save(first, "First", None)
    with pytest.raises(Overtaken):
        save(second, "Second", None)
    assert triple(*AMOXICILLIN).strength == 0.1


def test_an_edit_needs_a_reason_which_its_history_shows(curator):
    row = triple(*AMOXICILLIN)
    assert "required" in curator.edit(row, strength=0.25, why="").text
    assert "required" in curator.act("retire", row, why="").text
    curator.edit(row, strength=0.25, why="<b>Resistance</b>")
    history = curator.get(f"{ADMIN}triple/{row.pk}/history/").text
    for shown in (
        "curator-at-page",
        "&lt;b&gt;Resistance",
        "<ins>0.25</ins>",
        "Loaded the starter",
    ):
        assert shown in history


def test_approving_all_of_a_search_leaves_the_retired_retired(curator):
    curator.act("retire", triple(*AMOXICILLIN))
    curator.act("approve", Triple.objects.first(), query="?q=amoxil", select_across="1")
    assert triple("drug_class:penicillins", "has_member", "drug:amoxicillin").review == "approved"
    assert triple(*AMOXICILLIN).review == "retired"
    assert triple("symptom:dry cough", "is_a", "symptom:cough").review == "unreviewed"


def test_an_entity_in_use_cannot_be_withdrawn(curator):
    before = content()
    assert "triples in use" in curator.act("withdraw", entity("drug:warfarin")).text
    curator.add_entity("drug", "Typo")
    curator.act("withdraw", entity("drug:typo"))
    assert content() == before


def test_not_even_an_admin_deletes_a_triple(browser_of):
    url = f"{ADMIN}triple/{triple(*AMOXICILLIN).pk}/delete/"
    assert browser_of("admin").post(url, {"post": "yes"}).status_code == 403


@pytest.mark.parametrize("text", ["pleural THICKENING", "NIH:Pleural_Thickening"])
def test_autocomplete_puts_the_closest_first(curator, text):
    field = {"app_label": "graph", "model_name": "triple", "field_name": "tail"}
    found = curator.get("/admin/autocomplete/", field | {"term": text}).json()["results"]
    assert found[0]["text"] == "Pleural thickening (finding)"
