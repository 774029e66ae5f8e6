from math import inf, log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Snapshot
from ml.reasoning.context import Context
from ml.reasoning.differential import differential
from ml.reasoning.patient import Patient, understand
from ml.vision.reading import Finding
from tests.graphs import graph_of

GRAPH = graph_of(
    """
    disease:flu disease_symptom symptom:cough 0.8
    disease:flu disease_symptom symptom:fever 0.8
    disease:tumour disease_symptom symptom:bark 0.4
    symptom:bark is_a symptom:cough
    disease:tumour disease_finding finding:mass 0.8
    disease:croup disease_symptom symptom:bark 0.8
    """,
    croup={"max_age": 6},
    tumour={"sex": "male", "min_age": 18},
)


def mass(score):
    return Finding(
        "finding:mass", "mass", "Mass", "trained", score, score > 0.1, 0.1, (), prevalence=0.05
    )


def scores(*findings, **context):
    found = differential(list(findings), understand(Context(**context), GRAPH), GRAPH)
    return {condition.name: condition.score for condition in found}


def test_nothing_flagged_and_no_symptoms_gives_no_differential():
    assert scores(mass(0.09)) == {}


def test_scores_differ_by_the_log_ratio_of_the_symptoms_frequencies():
    found = scores(text="bark")
    assert found["croup"] - found["tumour"] == pytest.approx(log(0.8 / 0.4), abs=0.01)


def test_a_surer_finding_counts_for_more_and_a_clear_film_counts_against():
    clear, unseen, doubtful, sure = (
        scores(*film, text="bark")["tumour"]
        for film in ([mass(0.01)], [], [mass(0.2)], [mass(0.6)])
    )
    assert clear < unseen < doubtful < sure


def test_an_absent_symptom_counts_against_only_those_that_have_it():
    before, after = scores(text="cough"), scores(text="cough", absent="fever")
    assert after["flu"] < before["flu"]
    assert after["croup"] == before["croup"]


def test_a_symptom_is_not_counted_again_under_a_broader_name():
    assert scores(text="bark, cough") == scores(text="bark")


@pytest.mark.parametrize(
    ("patient", "expected"),
    [
        ({"age": 0}, {"flu", "croup"}),
        ({"age": 40, "sex": "male"}, {"flu", "tumour"}),
        ({"age": 40, "sex": "female"}, {"flu"}),
    ],
)
def test_age_and_sex_limits_hold(patient, expected):
    assert set(scores(text="cough", **patient)) == expected


@given(data=st.data())
def test_the_evidence_is_the_computation(starter, data):
    symptoms = st.lists(
        st.sampled_from(starter.of_type(EntityType.SYMPTOM)), unique=True, max_size=5
    )
    patient = Patient(present=tuple(data.draw(symptoms)))
    found = differential([], patient, starter)
    assert [c.score for c in found] == sorted((c.score for c in found), reverse=True)
    for condition in found:
        assert condition.score == pytest.approx(sum(term.weight for term in condition.evidence))
    if found:
        leader = found[0]
        symptom = leader.evidence[0].summary.removesuffix(" present")
        entity = next(s for s in patient.present if s.name == symptom)
        related = starter.broader(entity) | starter.narrower(entity)
        rest = [
            t
            for t in starter.triples.values()
            if t.relation in (Relation.DISEASE_SYMPTOM, Relation.IS_A)
            and not (t.head.id == leader.id and t.tail in related)
        ]
        without = differential([], patient, Snapshot(starter.entities.values(), rest))
        assert next((c.score for c in without if c.id == leader.id), -inf) < leader.score
