"""The inspections to do next, with what each one separates and what speaks against doing it."""

from dataclasses import dataclass
from typing import Literal

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.checks import Checks
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, total
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.kinds import is_kind
from ml.reasoning.patient import PREGNANCY
from ml.reasoning.safety import Conflict
from ml.reasoning.settling import settling
from ml.reasoning.stakes import LEADING

RADIOGRAPH = entity_id(EntityType.INSPECTION, "Chest radiograph")
PREGNANCY_TEST = entity_id(EntityType.INSPECTION, "Pregnancy test")

Basis = Literal["recorded", "predicted"]


@dataclass(frozen=True)
class Inspection:
    name: str
    basis: Basis
    score: float
    """Of a prediction, its confidence."""
    conditions: tuple[str, ...]
    separates: tuple[str, ...]
    """The leading conditions that it does not test for, and so tells `conditions` apart from."""
    warnings: tuple[Conflict, ...]
    cautions: tuple[Conflict, ...]
    """What to find out first, such as whether the patient is pregnant."""
    evidence: tuple[Evidence, ...]


def inspections(
    conditions: list[Condition],
    predicted: list[Hypothesis],
    checks: Checks,
    graph: Snapshot,
    *,
    has_film: bool,
) -> list[Inspection]:
    """The recorded ones, best first, then the predicted ones that are not already listed."""
    diseases = [graph.entities[condition.id] for condition in conditions]

    def inspection(
        item: Entity, basis: Basis, score: float, names: list[str], terms: tuple[Evidence, ...]
    ) -> Inspection:
        others = [
            disease
            for disease in diseases
            if disease.name not in names
            and (disease.id, Relation.REQUIRED_INSPECTION, item.id) not in graph.triples
        ]
        separates = tuple(disease.name for disease in diseases[:LEADING] if disease in others)
        verdict = checks.of(item, suspected=others)
        warnings, cautions = verdict.warnings, verdict.cautions
        return Inspection(
            item.name, basis, score, tuple(names), separates, warnings, cautions, terms
        )

    radiograph = graph.entity(RADIOGRAPH)
    done = {radiograph} if has_film and radiograph else set()
    known = {
        kind.id for condition in checks.patient.conditions for kind in graph.broader(condition)
    }
    if PREGNANCY in known and (pregnancy_test := graph.entity(PREGNANCY_TEST)):
        done.add(pregnancy_test)

    def doable(item: Entity) -> bool:
        return item not in done and checks.patient.may_have(item) and not is_kind(item, graph)

    recorded = dict(settling(conditions, graph, doable))
    found = [
        inspection(item, "recorded", total(terms), [term.facts[0].head for term in terms], terms)
        for item, terms in recorded.items()
    ]
    found.sort(key=lambda each: -each.score)
    done.update(recorded)
    for link in predicted:
        item = graph.entities[link.tail.id]
        if item.type == EntityType.INSPECTION and doable(item):
            done.add(item)
            guess = inspection(item, "predicted", link.confidence, [link.head.name], link.evidence)
            # A recorded inspection is worth showing with its warning; a guess is not.
            if not guess.warnings:
                found.append(guess)
    return found
