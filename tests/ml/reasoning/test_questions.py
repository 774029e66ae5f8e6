from math import exp, log2

import pytest
from hypothesis import given, settings

from ml.reasoning.patient import Patient
from ml.reasoning.questions import questions
from tests.graphs import graph_of
from tests.ml.reasoning.next_steps import cases, listed, without

CASES = cases("disease_symptom", "symptom", [0.15, 0.45, 0.8])
QUICK = settings(max_examples=150, derandomize=True, deadline=None)
TEXT = """
    disease:a disease_symptom symptom:fever 0.8
    disease:b disease_symptom symptom:fever 0.8
    disease:a disease_symptom symptom:wet 0.8
    disease:b disease_symptom symptom:cough 0.15
    disease:b disease_symptom symptom:rash 0.45
    symptom:wet is_a symptom:cough
"""


def asked(graph, present=(), absent=(), **patient):
    present, absent = (
        [graph.entities[f"symptom:{n}"] for n in names] for names in (present, absent)
    )
    patient = Patient(present=tuple(present), absent=tuple(absent), **patient)
    return questions(listed(graph, a=0, b=0), patient, graph)


def names(*args, **kwargs):
    return [question.name for question in asked(*args, **kwargs)]


def information(symptom, graph, conditions):
    """From the whole table of conditions by answers."""
    chances = {t.head.name: t.strength for t in graph.triples.values() if t.tail.name == symptom}
    leak = 0.02 + 0.001 * len(chances)
    odds = {c.name: exp(c.score / 2) * (1 + c.dont_miss) for c in conditions}
    prior = {name: 0.9 * each / sum(odds.values()) for name, each in odds.items()} | {"other": 0.1}
    bits = 0
    for yes in (True, False):
        given_each = {name: abs((not yes) - chances.get(name, leak)) for name in prior}
        overall = sum(prior[name] * p for name, p in given_each.items())
        bits += sum(prior[name] * p * log2(p / overall) for name, p in given_each.items())
    return bits


@QUICK
@given(CASES)
def test_a_score_is_the_information_in_the_answer_and_falls_without_the_top_triple(case):
    graph, conditions = case
    for question in questions(conditions, Patient(), graph):
        assert question.score == pytest.approx(
            information(question.name, graph, conditions), abs=0.002
        )
        assert question.score == pytest.approx(sum(term.weight for term in question.evidence))
        less = without(graph, question.evidence[0].facts[0])
        assert information(question.name, less, conditions) < question.score + 0.002


def test_the_symptom_that_separates_is_asked_and_the_shared_one_is_not():
    found = asked(graph_of(TEXT))
    assert [(q.name, q.favours, q.against) for q in found] == [
        ("wet", ("a",), ("b",)),
        ("rash", ("b",), ("a",)),
    ]


@pytest.mark.parametrize("known", [{"present": ["wet"]}, {"absent": ["cough"]}])
def test_nothing_is_asked_that_follows_from_what_is_known(known):
    assert names(graph_of(TEXT), **known) == ["rash"]


def test_a_symptom_that_is_present_can_be_narrowed():
    assert names(graph_of(TEXT), present=["cough"])[0] == "wet"


@pytest.mark.parametrize(
    ("limits", "patient"), [({"sex": "female"}, {"sex": "male"}), ({"max_age": 2}, {"age": 40})]
)
@pytest.mark.parametrize("limited", ["rash", "c"])
def test_nothing_is_asked_that_its_own_limits_or_its_causes_rule_out(limited, limits, patient):
    graph = graph_of(
        f"{TEXT.rstrip()}\ndisease:c disease_symptom symptom:rash", **{limited: limits}
    )
    assert "rash" in names(graph)
    assert "rash" not in names(graph, **patient)


def test_an_empty_differential_leads_to_no_question():
    assert questions([], Patient(), graph_of(TEXT)) == []
