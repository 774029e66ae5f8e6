"""Wordings that must not lose, invert or invent what a warning depends on. Model-written."""

import pytest

from ml.reasoning.context import Context
from ml.reasoning.patient import understand
from ml.reasoning.understood import understood


@pytest.fixture
def read(starter):
    return lambda text="", **more: understood(understand(Context(text, **more), starter))


@pytest.mark.parametrize(
    "text",
    [
        "Denies fever, 20 weeks pregnant",
        "No chest pain and pregnant",
        "Denies alcohol, currently pregnant",
        "hCG positive",
        "bhcg +ve",
        "preg test +",
        "UPT (+)",
        "12 wks preg",
        "G1P0 32w",
        "EGA 30 weeks",
        "Imp: 32 weeks pregnant with UTI",
    ],
)
def test_a_pregnancy_is_kept(read, text):
    assert "Pregnancy" in read(text).conditions


@pytest.mark.parametrize(
    "text",
    [
        "urine hCG neg",
        "Denies fever, pregnancy",
        "not breastfeeding, pregnant or diabetic",
        "G2P2, 6 weeks postpartum",
        "Imp: ?pregnant",
        "Plan: stop if pregnant",
    ],
)
def test_a_pregnancy_is_not_invented(read, text):
    assert "Pregnancy" not in read(text).conditions


@pytest.mark.parametrize(
    "text",
    [
        "Denies cough, penicillin allergy",
        "Pen allergic",
        "penicillin makes me swell up",
        "Penicillin - anaphylaxis",
        "anaphylaxis (penicillin)",
        "SJS with penicillin",
        "tongue swelling and wheeze after penicillin",
        "avoid penicillin",
        "Husband at bedside, allergic to penicillin",
    ],
)
def test_an_allergy_is_neither_lost_nor_read_as_a_current_drug(read, text):
    assert (read(text).allergies, read(text).medications) == (("Penicillins",), ())


def test_an_allergen_is_not_swallowed_by_the_name_of_its_reaction(read):
    assert read(allergies=("statins - myalgia",)).allergies == ("Statins",)


@pytest.mark.parametrize(
    ("text", "drugs"),
    [
        ("denies fever, on warfarin", ("Warfarin",)),
        ("never stopped warfarin", ("Warfarin",)),
        ("Meds: cetirizine (hives), salbutamol (wheeze)", ("Cetirizine", "Albuterol")),
        ("salbutamol inh 2 puffs", ("Albuterol",)),
        ("metformin500mg", ("Metformin",)),
        ("on the pill", ("Combined oral contraceptive",)),
        ("not on the pill", ()),
        ("Plan: continue warfarin, start amoxicillin", ("Warfarin",)),
        ("Penicillin allergy: no", ()),
    ],
)
def test_current_drugs_are_those_that_are_taken(read, text, drugs):
    assert (read(text).medications, read(text).allergies) == (drugs, ())


@pytest.mark.parametrize(("entry", "shown"), [("inhalers", True), ("none", False), ("NKDA", False)])
def test_an_entry_of_which_nothing_is_made_is_unchecked(starter, entry, shown):
    assert understand(Context(medications=(entry,)), starter).unchecked == (entry,) * shown


@pytest.mark.parametrize(
    "text",
    [
        "sats 91% RA",
        "PE unremarkable",
        "ST depression",
        "SBP in the 80s",
        "had flu shot",
        "stroke team called",
        "MR angiogram",
    ],
)
def test_a_namesake_is_no_known_condition_and_no_title(read, text):
    assert (read(text).conditions, read(text).sex) == ((), "")


def test_discharge_diagnoses_are_known_conditions(read):
    assert read("Discharge dx:\n1. Asthma\n2. HTN").conditions == ("Asthma", "Hypertension")


@pytest.mark.parametrize(
    "text", ["(-) fever (+) cough", "fever (-) cough (+)", "-fever, +cough", "\u00d8 fever, cough"]
)
def test_plus_and_minus_are_yes_and_no(read, text):
    assert (read(text).present, read(text).absent) == (("Cough",), ("Fever",))


@pytest.mark.parametrize(
    ("text", "present"),
    [
        ("-fever\n-cough", {"Fever", "Cough"}),
        ("N/V neg", set()),
        ("first time mum, fever", {"Fever"}),
        ("mother of 2 with fever", {"Fever"}),
        ("her pregnant sister has a fever", set()),
        ("cough, had a rash as a child", {"Cough"}),
        ("2 weeks of cough", {"Cough", "Course of weeks"}),
        ("not passed wind", {"Inability to pass stool or gas"}),
        ("took 30 paracetamol tablets", {"Reported overdose"}),
    ],
)
def test_the_complaints_are_the_patients_present_ones(read, text, present):
    assert set(read(text).present) == present
