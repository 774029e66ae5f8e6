import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.graph.schema import EntityType
from ml.reasoning.context import Context
from ml.reasoning.patient import understand


def names(entities):
    return {entity.name for entity in entities}


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("COUGH and Fevers", {"Cough", "Fever"}, set()),
        ("coughing up blood", {"Hemoptysis"}, set()),
        ("cough, no fever", {"Cough"}, {"Fever"}),
        ("no fever, cough", {"Cough"}, {"Fever"}),
        ("no fever, cough or wheeze", set(), {"Fever", "Cough", "Wheeze"}),
        ("denies fever, cough, wheeze", set(), {"Fever", "Cough", "Wheeze"}),
        ("No fever. Cough.", {"Cough"}, {"Fever"}),
        ("no fever but cough", {"Cough"}, {"Fever"}),
        ("doesn\u2019t have a fever and has a cough", {"Cough"}, {"Fever"}),
        ("fever absent, cough", {"Cough"}, {"Fever"}),
        ("fever: no\ncough: yes", {"Cough"}, {"Fever"}),
        ("non-smoker with cough", {"Cough"}, {"Tobacco smoking"}),
        ("no improvement in cough", {"Cough"}, set()),
        ("covid test negative, fever, cough", {"Fever", "Cough"}, set()),
        ("negative for fever, cough", set(), {"Fever", "Cough"}),
        ("fever negative and cough", {"Cough"}, {"Fever"}),
        ("unable to run without cough", {"Cough"}, set()),
        ("not eating, cough without fever", {"Cough"}, {"Fever"}),
        ("cough no fever", {"Cough"}, {"Fever"}),
        ("cough not improving and fever", {"Cough", "Fever"}, set()),
    ],
)
def test_symptoms_are_read_with_their_negation(starter, text, present, absent):
    patient = understand(Context(text=text), starter)
    assert (names(patient.present), names(patient.absent)) == (present, absent)


def test_words_that_name_nothing_are_reported(starter):
    assert understand(Context(text="a cough and purple knees"), starter).unread == ("purple knees",)


def test_a_drug_is_known_by_its_brand_and_an_unknown_one_is_unchecked(starter):
    patient = understand(Context(medications=("Coumadin 5 mg daily", "zorblax")), starter)
    assert (names(patient.medications), patient.unchecked) == ({"Warfarin"}, ("zorblax",))


def test_an_allergy_counts_however_it_is_worded(starter):
    patient = understand(Context(allergies=("can't take amoxicillin",)), starter)
    assert names(patient.allergies) == {"Amoxicillin"}


@pytest.mark.parametrize(
    "text", ["Rh negative, pregnant", "triple negative tumour, pregnancy", "non-asthmatic pregnant"]
)
def test_a_negative_word_does_not_swallow_the_conditions_after_it(starter, text):
    assert "Pregnancy" in names(understand(Context(conditions=(text,)), starter).conditions)


def test_a_denied_medication_is_shown_as_unchecked(starter):
    patient = understand(Context(medications=("not on aspirin and takes warfarin",)), starter)
    assert names(patient.medications) == {"Warfarin"}
    assert patient.unchecked == ("Aspirin (read as denied)",)


@given(data=st.data())
def test_any_list_of_symptoms_is_read_back(starter, data):
    symptom = st.sampled_from(starter.of_type(EntityType.SYMPTOM))
    chosen = [starter.entities["symptom:cough"], *data.draw(st.lists(symptom, max_size=6))]
    words = [data.draw(st.sampled_from([s.name, s.name.upper(), *s.synonyms])) for s in chosen]
    text = data.draw(st.sampled_from([", ", "; ", "\n", ". "])).join(words)
    assert set(understand(Context(text=text), starter).present) == set(chosen)


@given(text=st.text())
def test_no_text_makes_a_symptom_both_present_and_absent(starter, text):
    patient = understand(Context(text=f"{text} cough {text} no cough", absent=text), starter)
    assert not set(patient.present) & set(patient.absent)
