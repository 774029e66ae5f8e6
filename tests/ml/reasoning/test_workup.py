from collections import Counter
from math import exp, log2

import pytest
from hypothesis import given, settings

from ml.graph.prediction import Prediction
from ml.graph.schema import Relation
from ml.reasoning.checks import Checks
from ml.reasoning.hypotheses import hypotheses
from ml.reasoning.patient import Patient
from ml.reasoning.stakes import in_question
from ml.reasoning.workup import inspections
from tests.graphs import graph_of
from tests.ml.reasoning.next_steps import cases, listed, without

CASES = cases("required_inspection", "inspection", [0.5, 1])
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


def graph_with(calls, more="", **attributes):
    """`calls` is such as "a:x a:y/0.5", for a condition, its test and the strength."""
    words = (call.replace("/", ":").split(":") for call in calls.split())
    lines = [f"disease:{d} required_inspection inspection:{t} {(*s, 1)[0]}" for d, t, *s in words]
    return graph_of("\n".join([*lines, *more.strip().splitlines()]), **attributes)


def workup(graph, conditions, patient=None, predicted=()):
    checks = Checks(patient or Patient(), graph)
    return inspections(in_question(conditions), list(predicted), checks, graph, has_film=False)


def order(graph, **scores):
    return [inspection.name for inspection in workup(graph, listed(graph, **scores))]


def test_a_lone_test_is_worth_the_information_in_its_result():
    graph = graph_with("a:x b:y/0.5")
    odds = {"a": 1, "b": exp(-1), "other": 1}
    for found, name, answers in zip(
        workup(graph, listed(graph, a=2, b=0)), "ab", (0.5, 0.25), strict=True
    ):
        joint = Counter()
        for truth, weight in odds.items():
            joint[truth == name, truth == name] += answers * weight / sum(odds.values())
            joint[truth == name, "silent"] += (1 - answers) * weight / sum(odds.values())
        has, says = Counter(), Counter()
        for (truth, result), p in joint.items():
            has[truth] += p
            says[result] += p
        bits = sum(p * log2(p / has[truth] / says[result]) for (truth, result), p in joint.items())
        assert found.score == pytest.approx(bits, abs=0.001)


@pytest.mark.parametrize("scores", [(0, 0, 0), (2, 1, 0), (6, 0, 0)])
def test_a_test_that_every_condition_calls_for_does_not_lead(scores):
    graph = graph_with("a:all b:all c:all a:x b:y c:z")
    assert order(graph, **dict(zip("abc", scores, strict=True)))[0] == "x"


def test_a_test_that_rules_out_several_dangers_leads():
    dangers = {name: {"dont_miss": True} for name in "ab"}
    assert order(graph_with("a:ecg b:ecg a:x b:y c:z", **dangers), a=0, b=0, c=0)[0] == "ecg"


def test_the_confirming_test_of_a_dominant_condition_leads():
    graph = graph_with("a:x b:y c:y", b={"dont_miss": True})
    assert order(graph, a=8, b=0, c=0)[0] == "x"


def test_a_second_test_for_the_leader_yields_to_a_first_for_its_rival():
    assert order(graph_with("a:w a:x b:y"), a=0.5, b=0) == ["w", "y", "x"]


def test_a_variant_of_a_listed_test_falls():
    calls, scores = "a:ct b:hrct c:z", {"a": 1, "b": 0.5, "c": 0}
    assert order(graph_with(calls), **scores) == ["ct", "hrct", "z"]
    variant = graph_with(calls, "inspection:hrct is_a inspection:ct")
    assert order(variant, **scores) == ["ct", "z", "hrct"]


def test_a_variant_does_not_stand_in_for_the_first_line_test_of_a_danger():
    danger = {"b": {"dont_miss": True}}
    variant = graph_with("a:ct b:cta c:z", "inspection:cta is_a inspection:ct", **danger)
    assert order(variant, a=6, b=1, c=1) == ["ct", "cta", "z"]


def test_a_danger_far_down_the_list_keeps_a_test_however_many_outrank_it():
    calls = " ".join(f"{name}:{name}{n}" for name in "abcdefg" for n in range(4))
    graph = graph_with(calls, g={"dont_miss": True})
    found = order(graph, a=12, b=12, c=12, d=12, e=12, f=11, g=0)
    assert {name[0] for name in found} == set("abcdeg")


def test_an_inspection_names_what_it_separates():
    graph = graph_with("a:x b:x c:y")
    found = {
        i.name: (i.conditions, i.separates) for i in workup(graph, listed(graph, a=2, b=1, c=0))
    }
    assert found == {"x": (("a", "b"), ("c",)), "y": (("c",), ("a", "b"))}


def test_a_test_that_a_rival_condition_forbids_carries_a_caution():
    graph = graph_with("a:x b:y", "inspection:x contraindicated_in disease:b")
    first = workup(graph, listed(graph, a=1, b=0))[0]
    assert (first.warnings, [caution.kind for caution in first.cautions]) == ((), ["check"])


@pytest.mark.parametrize(
    ("name", "pregnant", "shown"),
    [
        ("head ct", False, True),
        ("head ct", True, False),
        ("test with ionising radiation", False, False),
    ],
)
def test_a_predicted_test_is_not_offered_with_a_conflict_nor_is_a_kind(
    starter, name, pregnant, shown
):
    guess = Prediction(
        "disease:asthma", Relation.REQUIRED_INSPECTION, f"inspection:{name}", 0.5, ()
    )
    patient = Patient(conditions=(starter.entities["disease:pregnancy"],) * pregnant)
    found = workup(starter, listed(starter, asthma=0), patient, hypotheses([guess], starter))
    assert any(inspection.basis == "predicted" for inspection in found) == shown


def test_simple_first_line_tests_precede_invasive_further_ones(starter):
    invasive = {e.name for e in starter.narrower(starter.entities["inspection:invasive test"])}
    staging = {e.name for e in starter.narrower(starter.entities["inspection:staging test"])}
    for disease in starter.diagnoses():
        seen_invasive = False
        for found in workup(starter, listed(starter, **{disease.id.removeprefix("disease:"): 0})):
            first_line = found.evidence[0].facts[0].strength == 1
            assert not (seen_invasive and first_line and found.name not in invasive | staging), (
                disease.name
            )
            seen_invasive |= found.name in invasive and not first_line


@QUICK
@given(CASES)
def test_a_score_is_its_evidence_and_falls_without_the_top_triple(case):
    graph, conditions = case
    found = workup(graph, conditions)
    assert [i.score for i in found] == sorted((i.score for i in found), reverse=True)
    for place, inspection in enumerate(found):
        assert inspection.score == pytest.approx(sum(e.weight for e in inspection.evidence))
        after = workup(without(graph, inspection.evidence[0].facts[0]), conditions)
        # A score is what a test adds to those above it, so it compares only below the same ones.
        if {i.name for i in found[:place]} == {i.name for i in after[:place]}:
            assert all(i.score < inspection.score for i in after if i.name == inspection.name)
