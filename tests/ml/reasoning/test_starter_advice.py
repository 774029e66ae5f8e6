"""Cases that a clinician would expect of the starter graph."""

import pytest

from ml.reasoning.advice import advise
from ml.reasoning.context import Context


@pytest.fixture
def consult(starter):
    return lambda text, **context: advise([], Context(text, **context), starter, lambda ids: [])


def warnings(items, name):
    return [w.summary for w in next(item for item in items if item.name == name).warnings]


def test_a_condition_ranks_lower_while_none_of_its_usual_symptoms_is_given(consult):
    leading = [condition.name for condition in consult("fever, productive cough").differential[:5]]
    assert "Acute otitis media" not in leading
    assert consult("fever, cough, earache").differential[0].name == "Acute otitis media"


@pytest.mark.parametrize("text", ["thunderclap headache", "sudden severe headache, vomiting"])
def test_a_rare_kind_of_symptom_does_not_speak_for_every_cause_of_the_common_kind(consult, text):
    assert consult(text, age=50).differential[0].name == "Subarachnoid hemorrhage"


@pytest.mark.parametrize("allergy", ["contrast", "Iodinated contrast allergy"])
def test_a_contrast_allergy_warns_of_a_scan(consult, allergy):
    advice = consult("pleuritic chest pain, dyspnea, calf swelling", allergies=(allergy,))
    expected = ["To be avoided in Iodinated contrast allergy"]
    assert warnings(advice.inspections, "CT pulmonary angiography") == expected


@pytest.mark.parametrize(("age", "expected"), [(15, ["To be avoided in Age under 16"]), (16, [])])
def test_aspirin_is_not_for_children(consult, age, expected):
    treatments = consult("headache, photophobia, nausea", age=age).treatments
    assert warnings(treatments, "Aspirin") == expected
