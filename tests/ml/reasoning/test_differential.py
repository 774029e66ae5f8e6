from dataclasses import replace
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


SHADOWS = graph_of(
    """
    disease:alike disease_finding finding:mass 0.8
    disease:alike disease_finding finding:nodule 0.8
    disease:unlike disease_finding finding:mass 0.8
    disease:unlike disease_finding finding:effusion 0.8
    finding:nodule resembles finding:mass 1
    """
)


def ranked(graph, *findings, **context):
    return differential(list(findings), understand(Context(**context), graph), graph)


def test_findings_that_resemble_each_other_count_less_than_unrelated_ones():
    film = [replace(mass(0.6), id=f"finding:{n}", name=n) for n in ("mass", "nodule", "effusion")]
    one = ranked(SHADOWS, mass(0.6))[0].score
    unlike, alike = ranked(SHADOWS, *film)
    assert (unlike.name, unlike.score) == ("unlike", pytest.approx(2 * one))
    assert one < alike.score < 1.5 * one


@pytest.mark.parametrize("score", [0.001, 0.5, 0.999])
def test_a_ruling_outranks_any_score(score):
    rejected, confirmed = (
        scores(replace(mass(score), ruling=ruling), text="bark")["tumour"]
        for ruling in ("rejected", "confirmed")
    )
    assert rejected < scores(mass(0.001), text="bark")["tumour"]
    assert confirmed > scores(mass(0.999), text="bark")["tumour"]


def test_a_ruling_counts_for_a_zero_shot_finding_that_was_not_flagged():
    unflagged = replace(mass(0.01), kind="zero_shot", prevalence=None)
    assert scores(unflagged) == {}
    assert set(scores(replace(unflagged, ruling="confirmed"))) == {"tumour"}
    rejected = replace(unflagged, ruling="rejected")
    assert scores(rejected, text="bark")["tumour"] < scores(unflagged, text="bark")["tumour"]


def test_a_rejected_finding_alone_gives_no_differential():
    assert scores(replace(mass(0.9), ruling="rejected")) == {}


@pytest.mark.parametrize("text", ["", "smoker", "28 weeks pregnant, takes atorvastatin"])
def test_conditions_drugs_and_risks_alone_give_no_differential(starter, text):
    assert ranked(starter, text=text, conditions=("COPD",), medications=("warfarin",)) == []


def test_two_kinds_of_one_symptom_count_less_than_two_symptoms():
    graph = graph_of(
        """
        disease:broad disease_symptom symptom:twinge 0.8
        symptom:jab is_a symptom:twinge
        symptom:pang is_a symptom:twinge
        """
    )
    assert ranked(graph, text="jab, pang")[0].score == ranked(graph, text="jab")[0].score


def test_a_known_condition_makes_its_complication_likelier():
    graph = graph_of(
        """
        disease:clot disease_symptom symptom:twinge 0.8
        disease:atom disease_symptom symptom:twinge 0.8
        disease:tumour concurrent_disease disease:clot
        """
    )
    assert [c.name for c in ranked(graph, text="twinge")] == ["atom", "clot"]
    assert ranked(graph, text="twinge", conditions=("tumour",))[0].name == "clot"


def test_a_dont_miss_condition_with_real_support_outlasts_the_first_ten():
    names = [f"common{n}" for n in range(12)]
    graph = graph_of(
        "\n".join(
            f"disease:{name} disease_symptom symptom:twinge 0.8" for name in [*names, "grave"]
        )
        + "\ndisease:remote disease_symptom symptom:twinge 0.05",
        grave={"dont_miss": True, "prevalence": "very_rare"},
        remote={"dont_miss": True},
    )
    assert [c.name for c in ranked(graph, text="twinge")[10:]] == ["grave"]


def test_a_condition_gives_way_when_a_form_of_it_fits_better():
    graph = graph_of(
        """
        disease:form disease_symptom symptom:twinge 0.8
        disease:broad disease_symptom symptom:twinge 0.5
        disease:other disease_symptom symptom:twinge 0.4
        disease:form is_a disease:broad
        """
    )
    assert [c.name for c in ranked(graph, text="twinge")] == ["form", "other", "broad"]
