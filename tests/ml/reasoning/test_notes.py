"""Reading a whole note."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.graph.schema import EntityType
from ml.reasoning.context import Context
from ml.reasoning.notes.reader import Respelling
from ml.reasoning.patient import understand
from ml.reasoning.understood import understood
from tests.graphs import graph_of

NOTE = """67M c/o SOB and N/V x3 days. Denies chest pain, palpitations.
PMH: COPD, HTN, zorbitis
Meds:
1. Coumadin 5mg od
2. zorblax 10 mg
Allergies: PCN (rash), zorbnuts
FH: father had asthma
O/E temp 39.2, HR 120, SpO2 88% on RA
Imp: ?PE. Plan: start doxycycline, return if headache"""


@pytest.fixture
def read(starter):
    return lambda text="", **more: understood(understand(Context(text, **more), starter))


def test_a_pasted_note_is_sorted_into_its_lists(read, starter):
    found = read(NOTE)
    assert (found.age, found.sex) == (67, "male")
    assert found.present[:-1] == (
        "Dyspnea",
        "Nausea",
        "Vomiting",
        "Fever",
        "Tachycardia",
        "Hypoxemia",
    )
    assert found.present[-1] == "Course of days"
    assert found.absent == ("Chest pain", "Palpitations")
    assert found.conditions == ("Chronic obstructive pulmonary disease", "Hypertension")
    assert (found.medications, found.allergies) == (("Warfarin",), ("Penicillins",))
    assert found.unread == ("father had asthma", "?PE", "return if headache")
    unchecked = ("zorbitis", "zorblax", "zorbnuts", "Doxycycline (read as hypothetical)")
    assert understand(Context(NOTE), starter).unchecked == unchecked


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("56-year-old man", 56, "male"),
        ("72 y/o F with cough", 72, "female"),
        ("3 month old", 0, ""),
        ("18 month old girl", 1, "female"),
        ("Age: 40. Sex: F", 40, "female"),
        ("temp: 101F, walks 50m", None, ""),
        ("His 5-year-old son has a rash", None, ""),
        ("cough for 3 years. Mother died aged 60", None, ""),
    ],
)
def test_age_and_sex_are_the_patients_own(read, text, age, sex):
    assert (read(text).age, read(text).sex) == (age, sex)


def test_a_typed_age_and_sex_outrank_the_note(read):
    found = read("67M", age=0, sex="female")
    assert (found.age, found.sex) == (0, "female")


@pytest.mark.parametrize(
    "allergy",
    [
        "allergic to amoxicillin",
        "alergic to amoxycilin",
        "amoxicillin allergy",
        "Amoxicillin allergy: rash",
        "amoxicillin and sulfa allergies",
        "Allergies: amoxicillin",
        "Allergies: patient reports rash on amoxicillin",
        "anaphylaxis to amoxicillin",
        "cannot take amoxicillin",
        "tolerates cephalexin, amoxicillin allergy",
        "amoxicillin gives him a rash",
        "hives after taking amoxicillin",
        "no known drug allergies except amoxicillin",
        "denies fever, allergic to amoxicillin",
    ],
)
@pytest.mark.parametrize(
    "note",
    ["{}", "on warfarin, {}", "{} and takes warfarin", "Meds: warfarin\n{}", "{}. On warfarin"],
)
def test_an_allergen_is_neither_lost_nor_a_current_drug(read, note, allergy):
    found = read(note.format(allergy))
    assert "Amoxicillin" in found.allergies
    assert found.medications == (("Warfarin",) if "warfarin" in note else ())


@pytest.mark.parametrize(
    "text", ["NKDA", "not allergic to penicillin", "no penicillin allergy", "Allergies: none"]
)
def test_a_denied_allergy_is_none(read, text):
    found = read(f"{text}. Aspirin 75 mg daily")
    assert (found.allergies, found.medications) == ((), ("Aspirin",))


@pytest.mark.parametrize(
    "text",
    [
        "stopped warfarin last week, now on apixaban",
        "warfarin was stopped, apixaban continued",
        "switched from warfarin to apixaban",
        "Meds: warfarin (stopped), apixaban",
    ],
)
def test_a_stopped_drug_is_not_current_but_stays_in_view(starter, text):
    patient = understand(Context(text), starter)
    assert [drug.name for drug in patient.medications] == ["Apixaban"]
    assert patient.unchecked == ("Warfarin (read as stopped)",)


@pytest.mark.parametrize(
    "aside",
    [
        "mother has diabetes",
        "breast cancer in her sister",
        "his wife has a fever",
        "?PE",
        "r/o MI",
        "pneumonia was ruled out",
        "return if fever",
        "previous pregnancy was normal",
        "uses hearing aids",
    ],
)
def test_what_is_not_the_patients_is_left_out(read, aside):
    found = read(f"{aside}. Known asthma, cough")
    assert (found.present, found.conditions) == (("Cough",), ("Asthma",))


def test_a_relative_may_tell_the_story(read):
    assert read("mother reports fever").present == ("Fever",)


@pytest.mark.parametrize("text", ["28 weeks pregnant", "bleeding while pregnant", "?PE, pregnant"])
def test_pregnancy_is_read_however_it_is_put(read, text):
    assert read(text).conditions == ("Pregnancy",)


def test_a_denied_condition_is_kept_apart(read):
    found = read("not pregnant")
    assert (found.conditions, found.denied_conditions) == ((), ("Pregnancy",))


def test_a_symptom_that_names_a_drug_does_not_swallow_it(read):
    assert read("takes atorvastatin, muscle pain").medications == ("Atorvastatin",)


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("pain in the right upper quadrant", {"Right upper quadrant pain"}, set()),
        ("his ankles are swollen", {"Leg swelling"}, set()),
        ("ankles are not swollen", set(), {"Leg swelling"}),
        ("it burns when she pees", {"Dysuria"}, set()),
        ("painful swollen left knee", {"Knee pain", "Knee swelling"}, set()),
        ("no ear pain or discharge", set(), {"Ear pain", "Ear discharge"}),
        (
            "chest pain. The pain radiates to the back",
            {"Chest pain", "Chest pain radiating to the back"},
            set(),
        ),
        ("tummy ache. The pain is worse on breathing", {"Abdominal pain"}, set()),
        (
            "cough for 3 months, not productive",
            {"Chronic cough", "Course of months or years"},
            {"Productive cough"},
        ),
        ("chest pain and leg swelling", {"Chest pain", "Leg swelling"}, set()),
        ("headache and sudden nystagmus", {"Headache", "Nystagmus"}, set()),
        ("fever resolved, cough persists", {"Cough"}, {"Fever"}),
        ("temp 102.5F, RR 30, BP 80/50", {"Fever", "Tachypnea", "Hypotension"}, set()),
        ("afebrile, sats 98%", set(), {"Fever", "Hypoxemia"}),
        ("3 month old, HR 140", set(), set()),
    ],
)
def test_symptoms_are_read_in_the_writers_own_words(read, text, present, absent):
    found = read(text)
    assert (set(found.present), set(found.absent)) == (present, absent)


def test_every_correction_is_shown(read):
    found = read("feaver", medications=("warfrin",))
    assert (found.present, found.medications) == (("Fever",), ("Warfarin",))
    assert found.respelled == (Respelling("feaver", "fever"), Respelling("warfrin", "warfarin"))


@pytest.mark.parametrize("word", ["couch", "never", "rough", "dysplasia"])
def test_a_word_in_its_own_right_is_not_corrected(read, word):
    assert (read(word).present, read(word).respelled) == ((), ())


@pytest.mark.parametrize("typed", ["escitalopram", "quinidine", "cinalopram", "abcdef"])
def test_a_drug_is_not_corrected_into_a_look_alike_or_one_of_two(typed):
    graph = graph_of(
        """
        drug:citalopram interacts_with drug:quinine
        drug:abcdefg interacts_with drug:abcdefh
        """
    )
    patient = understand(Context(medications=(typed,)), graph)
    assert (patient.medications, patient.unchecked) == ((), (typed,))


def test_striking_comes_before_conflicts_are_settled(read):
    assert read("fever", absent="Fever").absent == ()
    flipped = read("fever", absent="Fever", struck=("present:Fever",))
    assert (flipped.present, flipped.absent) == ((), ("Fever",))


def test_anything_that_is_listed_can_be_struck(starter):
    def listed(struck):
        patient = understand(Context(NOTE, struck=struck), starter)
        lists = vars(understood(patient)) | {"unchecked": patient.unchecked}
        names = ("present", "absent", "allergies", "medications", "conditions", "unread")
        return {f"{name}:{item}" for name in (*names, "unchecked") for item in lists[name]}

    whole = listed(())
    assert all(listed((item,)) == whole - {item} for item in whole)


@pytest.mark.parametrize(
    ("kinds", "field", "shown"),
    [
        ("symptom", "symptoms", "present"),
        ("symptom", "absent", "absent"),
        ("drug drug_class", "allergies", "allergies"),
        ("drug drug_class", "medications", "medications"),
        ("disease", "conditions", "conditions"),
    ],
)
def test_every_name_reads_back_as_itself(read, starter, kinds, field, shown):
    for name in (e.name for kind in kinds.split() for e in starter.of_type(EntityType(kind))):
        found = read(**{field: name if field == "absent" else (name,)})
        assert getattr(found, shown) == (name,)


@given(st.lists(st.sampled_from([*NOTE.split(" "), "not", "(", "if", "stopped", "allergy", "|"])))
def test_any_jumble_of_a_notes_words_can_be_read(starter, words):
    text = " ".join(words)
    patient = understand(Context(text, text, allergies=(text,), conditions=(text,)), starter)
    assert not set(patient.present) & set(patient.absent)
