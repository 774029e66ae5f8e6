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
    expected = ["Test with iodinated contrast: a risk in Iodinated contrast allergy"]
    assert warnings(advice.inspections, "CT pulmonary angiography") == expected


@pytest.mark.parametrize(("age", "expected"), [(15, ["To be avoided in Age under 16"]), (16, [])])
def test_aspirin_is_not_for_children(consult, age, expected):
    treatments = consult("headache, photophobia, nausea", age=age).treatments
    assert warnings(treatments, "Aspirin") == expected


@pytest.mark.parametrize(
    ("text", "sex", "test", "department"),
    [
        ("thunderclap headache", "male", "Head CT", "Emergency medicine"),
        ("dysuria, urinary frequency", "female", "Urinalysis", "Primary care"),
        ("vaginal bleeding, missed period, pelvic pain", "female", "Pregnancy test", "Gynecology"),
    ],
)
def test_the_next_steps_are_the_textbook_ones(consult, text, sex, test, department):
    advice = consult(text, age=35, sex=sex)
    assert test in [inspection.name for inspection in advice.inspections[:2]]
    assert department in [referral.name for referral in advice.referrals[:2]]


def test_a_man_is_offered_no_pregnancy_test(consult):
    def offered(sex):
        advice = consult("right lower quadrant pain, nausea, fever", age=22, sex=sex)
        return "Pregnancy test" in [inspection.name for inspection in advice.inspections]

    assert (offered("female"), offered("male")) == (True, False)


@pytest.mark.parametrize(
    ("text", "test", "within"),
    [
        ("fever, headache, neck stiffness", "Lumbar puncture", 1),
        ("tired, pale, heavy periods, short of breath on stairs", "Complete blood count", 1),
        ("on chemo, temp 38.6", "Complete blood count", 1),
        ("confused, T 39.1, HR 124, BP 84/50, RR 28", "Blood cultures", 3),
        ("sudden pleuritic chest pain, SOB, calf swollen, HR 118", "CT pulmonary angiography", 5),
        ("crushing chest pain radiating to the jaw, sweating", "Troponin", 2),
    ],
)
def test_the_decisive_test_is_near_the_top(consult, text, test, within):
    found = consult(text, age=45, sex="female").inspections
    assert test in [inspection.name for inspection in found[:within]]


def test_a_distant_danger_does_not_put_a_scan_first(consult):
    found = consult("diarrhea and vomiting since yesterday, stomach cramps", age=30).inspections
    assert "CT of the abdomen and pelvis" not in [inspection.name for inspection in found[:3]]


def test_a_known_pregnancy_needs_no_pregnancy_test(consult):
    advice = consult("dysuria, pelvic pain", age=30, conditions=("32 weeks pregnant",))
    assert "Pregnancy test" not in [inspection.name for inspection in advice.inspections]


def test_a_risk_factor_alone_lists_no_condition(consult):
    def listed(text):
        return "Statin-associated myopathy" in [c.name for c in consult(text).differential]

    assert (listed("cough, on a statin"), listed("myalgia, on a statin")) == (False, True)


def test_no_complaint_leads_to_no_next_step(consult):
    advice = consult("")
    assert advice.inspections == advice.questions == advice.referrals == advice.treatments == ()


def test_smoking_weighs_less_than_coughing_up_blood(consult):
    differential = consult("smoker with hemoptysis and weight loss", age=70).differential
    cancer = next(condition for condition in differential if "lung cancer" in condition.name)
    weights = {term.summary: term.weight for term in cancer.evidence}
    assert 0 < weights["Tobacco smoking present"] < weights["Hemoptysis present"]
