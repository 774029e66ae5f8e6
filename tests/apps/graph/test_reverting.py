import pytest

from tests.apps.graph.curating import ADMIN, AMOXICILLIN, PNEUMONIA, content, entity, triple

IMPORTED = "Newitis,disease_symptom,Cough\nAsthma,regular_medication,Newdrug"
CHANGES = {
    "edit": lambda curator, _: curator.edit(entity(PNEUMONIA), name="Lung fever", min_age=3),
    "move": lambda curator, _: curator.edit(triple(*AMOXICILLIN), tail=entity("drug:warfarin").pk),
    "retire": lambda curator, _: curator.act("retire", triple(*AMOXICILLIN)),
    "import": lambda _, kg_import: kg_import(IMPORTED),
    "merge": lambda curator, _: curator.act(
        "merge_duplicates",
        entity("drug:amoxicillin"),
        entity("drug:ampicillin"),
        keep=entity("drug:ampicillin").pk,
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_revert_restores_the_graph_and_can_itself_be_reverted(curator, kg_import, change):
    before = content()
    CHANGES[change](curator, kg_import)
    after = content()
    assert after != before
    assert curator.get(f"{ADMIN}change/2/change/").status_code == 200
    curator.revert()
    assert content() == before
    curator.revert()
    assert content() == after


def test_a_revert_leaves_later_work_alone(curator):
    curator.edit(entity(PNEUMONIA), min_age=3)
    curator.edit(entity(PNEUMONIA), prevalence="rare")
    curator.edit(entity(PNEUMONIA), prevalence="very_rare")
    assert "changed again in version 4" in curator.revert(3).text
    curator.revert(2)
    assert (entity(PNEUMONIA).min_age != 3, entity(PNEUMONIA).prevalence) == (True, "very_rare")


def test_what_was_reverted_can_be_imported_again(curator, kg_import):
    kg_import(IMPORTED)
    imported = content()
    curator.revert()
    assert "2 added, 0 updated" in kg_import(IMPORTED)
    assert content() == imported
