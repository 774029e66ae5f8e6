from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.context import Context
from ml.reasoning.differential import differential
from ml.reasoning.patient import understand


@pytest.fixture(scope="module")
def graph(starter):
    """Twins, of which only one is typical of anybody."""
    typical, plain = (Entity(entity_id("disease", n), EntityType.DISEASE, n) for n in ("A", "B"))
    groups = "disease:age 60 and over", "disease:male sex", "symptom:course of days"
    tails = [starter.entities[id] for id in (*groups, "symptom:recent travel")]
    cough = starter.entities["symptom:cough"]
    triples = [
        *(t for t in starter.triples.values() if t.relation == Relation.IS_A),
        *(Triple(twin, Relation.DISEASE_SYMPTOM, cough) for twin in (typical, plain)),
        *(Triple(typical, Relation.TYPICAL_OF, tail) for tail in tails),
    ]
    return Snapshot([*starter.entities.values(), typical, plain], triples)


@pytest.mark.parametrize(
    ("context", "odds"),
    [
        ({"text": "cough"}, 0.2),
        ({"text": "cough, recently travelled"}, 1),
        ({"text": "cough for 3 days, recently travelled", "age": 60, "sex": "male"}, 1.5**3),
        ({"text": "cough for 3 years", "age": 59, "sex": "female"}, 0.25 * 0.25 * 0.5 * 0.2),
    ],
)
def test_each_thing_known_of_the_patient_moves_the_odds_once(graph, context, odds):
    found = differential([], understand(Context(**context), graph), graph)
    scores = {condition.name: condition.score for condition in found}
    assert scores["A"] - scores["B"] == pytest.approx(log(odds), abs=0.01)


def courses(text, graph):
    present = understand(Context(text=text), graph).present
    return [s.name.removeprefix("Course of ") for s in present if s.name.startswith("Course of")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("chest pain since this morning", ["hours"]),
        ("3/7 of cough", ["days"]),
        ("Cough. It started three weeks ago.", ["weeks"]),
        ("headaches for years, worse for 2 days", ["months or years", "days"]),
        ("6-month-old with fever", []),
        ("cough, smoker for 30 years", []),
        ("diarrhoea five times a day", []),
        ("headache lasting 2 hours every 3 weeks", []),
        ("20 weeks pregnant with vomiting", []),
        ("Cough. PMH: asthma for 10 years", []),
        ("Cough. Plan: review in 2 weeks if symptoms persist", []),
        ("for 3 days", []),
    ],
)
def test_only_the_complaints_own_length_is_its_course(starter, text, expected):
    assert courses(text, starter) == expected


@given(weeks=st.integers(1, 140))
def test_the_unit_does_not_change_the_course(starter, weeks):
    (course,) = courses(f"cough for {weeks} weeks", starter)
    assert courses(f"cough for {7 * weeks} days", starter) == [course]
