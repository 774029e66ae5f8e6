"""Rank inspections by how well they tell the leading conditions apart."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from math import exp, sqrt
from typing import Literal

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, strongest_first, total
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.patient import Patient
from ml.reasoning.safety import Conflict, conflicts

LENGTH = 10
DANGER = 2.0  # the worth of ruling out a don't-miss condition, beside any other
RADIOGRAPH = entity_id(EntityType.INSPECTION, "Chest radiograph")


@dataclass(frozen=True)
class Inspection:
    name: str
    basis: Literal["recorded", "predicted"]
    score: float
    """Of a prediction, its confidence."""
    conditions: tuple[str, ...]
    separates: tuple[str, ...]
    """The leading conditions that it does not test for, and so tells `conditions` apart from."""
    warnings: tuple[Conflict, ...]
    cautions: tuple[Conflict, ...]
    evidence: tuple[Evidence, ...]


def inspections(
    leading: list[Condition],
    predicted: list[Hypothesis],
    patient: Patient,
    graph: Snapshot,
    *,
    has_film: bool,
) -> list[Inspection]:
    """The recorded ones, best first, then the predicted ones that are not already listed."""
    radiograph = graph.entity(RADIOGRAPH)
    settled = {radiograph.id} if has_film and radiograph else set()
    recorded = {
        item: terms for item, terms in _terms(leading, graph).items() if item.id not in settled
    }
    # However the rest rank, each condition keeps a test. Of equals, the first recorded wins.
    keys = {_key_test(condition, recorded, graph) for condition in leading}
    ranked = sorted(recorded, key=lambda item: -total(recorded[item]))
    best = [item for at, item in enumerate(ranked) if at < LENGTH or item in keys]
    found = [
        Inspection(
            item.name,
            "recorded",
            total(recorded[item]),
            tuple(term.facts[0].head for term in recorded[item]),
            tuple(
                c.name for c in leading if all(t.facts[0].head != c.name for t in recorded[item])
            ),
            conflicts(item, patient, graph),
            (),
            recorded[item],
        )
        for item in best
    ]
    settled |= {item.id for item in best}
    for link in predicted:
        if link.relation == Relation.REQUIRED_INSPECTION and link.tail.id not in settled:
            settled.add(link.tail.id)
            warnings = conflicts(graph.entities[link.tail.id], patient, graph)
            name, names = link.tail.name, (link.head.name,)
            found.append(
                Inspection(
                    name, "predicted", link.confidence, names, (), warnings, (), link.evidence
                )
            )
    return found


def _key_test(condition: Condition, among: Container[Entity], graph: Snapshot) -> Entity | None:
    tests = graph.outgoing(graph.entities[condition.id], Relation.REQUIRED_INSPECTION)
    best = max((t for t in tests if t.tail in among), key=lambda t: t.strength, default=None)
    return best.tail if best else None


def _terms(leading: list[Condition], graph: Snapshot) -> dict[Entity, tuple[Evidence, ...]]:
    uses = defaultdict(list)
    for condition in leading:
        for triple in graph.outgoing(graph.entities[condition.id], Relation.REQUIRED_INSPECTION):
            uses[triple.tail].append((condition, triple))
    terms = {}
    for item, used in uses.items():
        found = []
        for condition, triple in used:
            # Naive Bayes is overconfident, so the odds against the leader are softened.
            odds = exp((condition.score - leading[0].score) / 2)
            # An inspection that every condition calls for says little about which one it is.
            weight = odds * triple.strength / sqrt(len(used))
            if condition.dont_miss:
                found.append(
                    evidence(
                        f"Tests for {condition.name}, not to be missed", weight * DANGER, triple
                    )
                )
            else:
                found.append(evidence(f"Tests for {condition.name}", weight, triple))
        terms[item] = strongest_first(found)
    return terms
