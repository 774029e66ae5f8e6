import re

import pytest

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.checks import Checks
from ml.reasoning.kinds import is_kind
from ml.reasoning.patient import Patient

RADIATION = "inspection:test with ionising radiation"


@pytest.fixture
def check(starter):
    def verdict(item, graph=starter, age=None, sex="male", **lists):
        named = {name: tuple(graph.entities[id] for id in ids) for name, ids in lists.items()}
        return Checks(Patient(age, sex, **named), graph).of(graph.entities[item])

    return verdict


def said(conflicts):
    return [(conflict.kind, conflict.summary) for conflict in conflicts]


def test_a_new_scan_inherits_the_warnings_of_its_kinds(starter, check):
    scan = Entity("inspection:new ct", EntityType.INSPECTION, "New CT")
    link = Triple(scan, Relation.IS_A, starter.entities["inspection:ct aortography"])
    graph = Snapshot([*starter.entities.values(), scan], [*starter.triples.values(), link])
    verdict = check(
        scan.id, graph, conditions=["disease:preeclampsia"], medications=["drug:metformin"]
    )
    assert said(verdict.warnings) == [
        ("contraindication", "Test with ionising radiation: a risk in Pregnancy (Preeclampsia)"),
        ("interaction", "Test with iodinated contrast: a risk with Metformin"),
    ]


@pytest.mark.parametrize(
    ("pattern", "kind"),
    [
        (r"\bCT\b|PET|[Rr]adiograph|scintigraphy", RADIATION),
        (
            r"Contrast-enhanced|CT .*(angio|aorto|uro)graphy",
            "inspection:test with iodinated contrast",
        ),
        (r"\bMRI\b|^MR ", "inspection:test in an mri scanner"),
    ],
)
def test_every_scan_is_of_the_kind_that_its_name_says(starter, pattern, kind):
    named = {e for e in starter.of_type(EntityType.INSPECTION) if re.search(pattern, e.name)}
    assert {e.name for e in named - starter.narrower(starter.entities[kind]).keys()} == set()


def test_no_condition_calls_for_a_kind(starter):
    care = Relation.REQUIRED_INSPECTION, Relation.NON_DRUG_TREATMENT
    assert not [
        t for t in starter.triples.values() if t.relation in care and is_kind(t.tail, starter)
    ]


@pytest.mark.parametrize(
    ("patient", "cautions"),
    [
        ({"sex": "female", "age": 30}, 1),
        ({"sex": ""}, 1),
        ({"sex": "female", "age": 75}, 0),
        ({"sex": "male", "age": 30}, 0),
        ({"sex": "female", "age": 30, "denied_conditions": ["disease:pregnancy"]}, 0),
    ],
)
def test_a_possible_pregnancy_is_a_caution_and_no_warning(check, patient, cautions):
    verdict = check("inspection:head ct", **patient)
    assert (verdict.warnings, [c.kind for c in verdict.cautions]) == ((), ["check"] * cautions)


def test_a_known_pregnancy_is_a_warning_and_no_caution(check):
    verdict = check("drug:warfarin", sex="female", conditions=["disease:gestational diabetes"])
    assert (len(verdict.warnings), verdict.cautions) == (1, ())


def test_a_condition_that_may_be_of_a_forbidding_kind_is_a_caution(check):
    verdict = check("drug:metformin", conditions=["disease:chronic kidney disease"])
    summary = "To be avoided in Kidney failure. Check first: the patient has Chronic kidney disease"
    assert (verdict.warnings, said(verdict.cautions)) == ((), [("check", summary)])


def test_allergy_passes_down_from_a_therapeutic_group_but_not_across_it(check):
    assert check("drug:doxycycline", allergies=["drug_class:antibiotics"]).warnings
    assert not check("drug:doxycycline", allergies=["drug:amoxicillin"]).warnings
    assert not check("drug:atorvastatin", allergies=["drug:ramipril"]).warnings


@pytest.mark.parametrize(
    ("item", "taken", "expected"),
    [
        ("ibuprofen", "drug:ibuprofen", ("duplicate", "Already takes Ibuprofen")),
        (
            "metformin",
            "drug:sitagliptin-metformin",
            ("duplicate", "Already takes Metformin, in Sitagliptin-metformin"),
        ),
        (
            "ramipril",
            "drug:lisinopril",
            ("interaction", "Adds to Lisinopril: both are ACE inhibitors"),
        ),
        (
            "ramipril",
            "drug_class:ace inhibitors",
            ("interaction", "Already takes one of the ACE inhibitors"),
        ),
        (
            "clopidogrel",
            "drug_class:proton pump inhibitors",
            ("interaction", "Interacts with some Proton pump inhibitors, such as Omeprazole"),
        ),
    ],
)
def test_a_current_drug_is_checked_for_doubling_and_as_any_member_of_a_class(
    check, item, taken, expected
):
    assert said(check(f"drug:{item}", medications=[taken]).warnings) == [expected]


def test_the_facts_of_a_warning_lead_from_the_item_to_the_patient(check):
    (warning,) = check("inspection:lumbar puncture", medications=["drug:apixaban"]).warnings
    reached = {"Lumbar puncture"}
    for _ in warning.facts:
        reached.update(*({f.head, f.tail} for f in warning.facts if reached & {f.head, f.tail}))
    assert "Apixaban" in reached
