from math import exp

import pytest
from hypothesis import given, settings

from ml.reasoning.patient import Patient
from ml.reasoning.referrals import referrals
from tests.graphs import graph_of
from tests.ml.reasoning.next_steps import cases, listed, without


@settings(max_examples=100, derandomize=True, deadline=None)
@given(cases("co_department", "department", [0.5, 1]))
def test_a_score_is_the_weighted_chance_of_being_right_and_falls_without_the_top_triple(case):
    graph, conditions = case
    odds = {c.name: exp(c.score / 2) for c in conditions}
    whole = sum(odds.values()) + max(odds.values())
    expected = {}
    for t in graph.triples.values():
        share = odds[t.head.name] / whole * (1 + t.head.dont_miss) * t.strength
        expected[t.tail.name] = expected.get(t.tail.name, 0) + share
    found = referrals(conditions, Patient(), graph)
    best = sorted(expected.values(), reverse=True)[:3]
    assert [referral.score for referral in found] == pytest.approx(best, abs=0.003)
    for referral in found:
        assert referral.score == pytest.approx(expected[referral.name], abs=0.003)
        after = referrals(conditions, Patient(), without(graph, referral.evidence[0].facts[0]))
        assert all(r.score < referral.score for r in after if r.name == referral.name)


@pytest.mark.parametrize(
    ("patient", "expected"),
    [
        ({}, {"geriatrics", "pediatrics", "gynecology"}),
        ({"age": 6}, {"pediatrics", "gynecology"}),
        ({"age": 40}, {"gynecology"}),
        ({"age": 80, "sex": "male"}, {"geriatrics"}),
    ],
)
def test_a_department_fits_the_age_and_sex(patient, expected):
    names = "geriatrics", "pediatrics", "gynecology"
    graph = graph_of("\n".join(f"disease:a co_department department:{name}" for name in names))
    assert {r.name for r in referrals(listed(graph, a=0), Patient(**patient), graph)} == expected


def test_a_child_goes_to_the_childrens_counterpart(starter):
    found = referrals(listed(starter, **{"acute appendicitis": 0}), Patient(age=9), starter)
    assert "Pediatric surgery" in {referral.name for referral in found}
    assert "General surgery" not in {referral.name for referral in found}


def test_no_danger_is_left_to_primary_care_that_another_department_sees(starter):
    for disease in (disease for disease in starter.diagnoses() if disease.dont_miss):
        conditions = listed(starter, **{disease.id.removeprefix("disease:"): 0})
        names = [referral.name for referral in referrals(conditions, Patient(), starter)]
        assert names == ["Primary care"] or "Primary care" not in names
