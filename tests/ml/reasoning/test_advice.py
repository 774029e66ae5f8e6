from dataclasses import replace

import pytest

from ml.graph.prediction import Prediction, Support
from ml.graph.schema import Relation, Review
from ml.graph.snapshot import Snapshot, Triple
from ml.reasoning.advice import advise
from ml.reasoning.context import Context
from tests.graphs import graph_of

TEXT = """
    disease:flu disease_symptom symptom:cough
    disease:clot disease_symptom symptom:cough
    disease:flu required_inspection inspection:swab 1
    disease:clot required_inspection inspection:angiogram 1
    disease:flu regular_medication drug:amox 1
    disease:cold regular_medication drug:cefa 1
    drug_class:penicillins has_member drug:amox
    drug_class:penicillins has_member drug:ampi
    drug_class:lactams has_member drug_class:penicillins
    drug_class:lactams has_member drug:cefa
    drug:warfarin interacts_with drug_class:penicillins
    drug:amox interacts_with drug:allopurinol
    drug_class:penicillins contraindicated_in disease:mono
    inspection:angiogram contraindicated_in disease:nephropathy
    disease:nephritis is_a disease:nephropathy
"""
GRAPH = graph_of(TEXT, clot={"dont_miss": True})
PEER = ("disease:cold", Relation.REGULAR_MEDICATION, "drug:cefa")
GUESS = Prediction("disease:flu", PEER[1], PEER[2], 0.4, (Support((PEER,), 1.5),))


def advice(graph=GRAPH, **context):
    return advise([], Context(text="cough", **context), graph, lambda diseases: [GUESS])


def predicted(found):
    return [(t.name, t.condition) for t in found.treatments if t.basis == "predicted"]


def test_the_inspection_for_the_dangerous_condition_comes_first():
    assert [inspection.name for inspection in advice().inspections] == ["angiogram", "swab"]
    other = graph_of(TEXT, flu={"dont_miss": True})
    assert [inspection.name for inspection in advice(other).inspections] == ["swab", "angiogram"]


@pytest.mark.parametrize(
    ("context", "kinds"),
    [
        ({}, []),
        ({"allergies": ("amox",)}, ["allergy"]),
        ({"allergies": ("penicillin",)}, ["allergy"]),
        ({"allergies": ("ampi",)}, ["allergy"]),
        ({"allergies": ("cefa",)}, ["allergy"]),
        ({"allergies": ("warfarin",)}, []),
        ({"medications": ("warfarin",)}, ["interaction"]),
        ({"medications": ("allopurinol",)}, ["interaction"]),
        ({"conditions": ("mono",)}, ["contraindication"]),
        ({"conditions": ("no mono",)}, []),
    ],
)
def test_a_treatment_is_checked_through_its_classes(context, kinds):
    amox = advice(**context).treatments[0]
    assert (amox.name, [warning.kind for warning in amox.warnings]) == ("amox", kinds)


def test_a_treatment_is_checked_against_the_condition_that_it_is_for():
    graph = graph_of(f"{TEXT.rstrip()}\ndrug_class:lactams contraindicated_in disease:flu")
    assert [w.summary for w in advice(graph).treatments[0].warnings] == ["To be avoided in flu"]


def test_an_inspection_is_checked_against_a_kind_of_its_contraindication():
    (warning,) = advice(conditions=("nephritis",)).inspections[0].warnings
    assert [fact.relation for fact in warning.facts] == ["contraindicated_in", "is_a"]


def test_a_prediction_comes_last_with_the_facts_it_rests_on():
    found = advice()
    assert predicted(found) == [("cefa", "flu")]
    assert (
        found.treatments[-1].evidence[0].facts[0].sentence.startswith("cold is treated with cefa")
    )


def test_a_prediction_that_conflicts_with_the_patient_is_not_offered():
    assert predicted(advice(allergies=("amox",))) == []


FLU, CEFA = GRAPH.entities["disease:flu"], GRAPH.entities["drug:cefa"]


@pytest.mark.parametrize(
    "change",
    [
        Triple(FLU, Relation.REGULAR_MEDICATION, CEFA),
        Triple(FLU, Relation.REGULAR_MEDICATION, CEFA, review=Review.RETIRED),
        Triple(GRAPH.entities["drug_class:lactams"], Relation.CONTRAINDICATED_IN, FLU),
        replace(GRAPH.triples[PEER], review=Review.RETIRED),
    ],
    ids=["recorded", "retired", "contraindicated", "evidence retired"],
)
def test_a_prediction_yields_to_what_the_graph_has_since_learned(change):
    newer = Snapshot(GRAPH.entities.values(), (GRAPH.triples | {change.key: change}).values())
    assert predicted(advice(newer)) == []
