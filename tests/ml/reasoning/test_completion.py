import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.graph.schema import EntityType
from ml.reasoning.completion import complete


@pytest.mark.parametrize(
    ("typed", "kind", "first"),
    [
        ("cough", "present", "Cough"),
        ("short of br", "absent", "Dyspnea"),
        ("sweats NIGHT", "present", "Night sweats"),
        ("coumad", "medications", "Warfarin"),
        ("warfrain", "medications", "Warfarin"),
        ("penic", "allergies", "Penicillins"),
        ("iodinated contrast a", "allergies", "Iodinated contrast allergy"),
        ("pregnant", "conditions", "Pregnancy"),
    ],
)
def test_the_likeliest_name_comes_first(starter, typed, kind, first):
    assert complete(typed, kind, starter)[0].name == first


def test_a_list_is_offered_only_what_belongs_on_it(starter):
    assert complete("warfarin", "present", starter) == complete(" - ", "present", starter) == []


@given(data=st.data())
def test_any_name_completes_to_itself(starter, data):
    drug = data.draw(st.sampled_from(starter.of_type(EntityType.DRUG)))
    assert complete(drug.name.upper(), "medications", starter)[0].name == drug.name
