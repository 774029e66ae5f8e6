"""Treatments hang under a condition, and apply only if it is confirmed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.checks import Checks
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.kinds import is_kind
from ml.reasoning.safety import Conflict

RELATIONS = (Relation.REGULAR_MEDICATION, Relation.NON_DRUG_TREATMENT)


@dataclass(frozen=True)
class Treatment:
    name: str
    condition: Annotated[str, Field(serialization_alias="for")]
    type: EntityType
    basis: Literal["recorded", "predicted"]
    line: str | None
    """First-line or alternative; none for a prediction."""
    score: float
    """Of a prediction, its confidence."""
    warnings: tuple[Conflict, ...]
    cautions: tuple[Conflict, ...]
    """What to find out first, such as whether the patient is pregnant."""
    evidence: tuple[Evidence, ...]


def treatments(
    leading: list[Condition], predicted: list[Hypothesis], checks: Checks, graph: Snapshot
) -> list[Treatment]:
    """The recorded ones, then the predicted ones, each in the order of the differential."""
    diseases = [graph.entities[condition.id] for condition in leading]
    return [
        *(t for disease in diseases for t in sorted(_recorded(disease, checks, graph), key=_order)),
        *(t for disease in diseases for t in _predicted(disease, predicted, checks, graph)),
    ]


def _order(treatment: Treatment) -> tuple[bool, float]:
    # The first-line drug is still the first-line drug for a patient who already takes it.
    return any(warning.kind != "duplicate" for warning in treatment.warnings), -treatment.score


def _recorded(disease: Entity, checks: Checks, graph: Snapshot) -> Iterator[Treatment]:
    for triple in (t for relation in RELATIONS for t in graph.outgoing(disease, relation)):
        if not is_kind(triple.tail, graph):
            verdict = checks.of(triple.tail, confirmed=[disease])
            yield Treatment(
                triple.tail.name,
                disease.name,
                triple.tail.type,
                "recorded",
                triple.grade,
                triple.strength,
                verdict.warnings,
                verdict.cautions,
                (evidence(f"Recorded for {disease.name}", triple.strength, triple),),
            )


def _predicted(
    disease: Entity, links: list[Hypothesis], checks: Checks, graph: Snapshot
) -> Iterator[Treatment]:
    for link in links:
        if link.head.id == disease.id and link.relation in RELATIONS:
            item = graph.entities[link.tail.id]
            verdict = checks.of(item, confirmed=[disease])
            # A recorded treatment is worth showing with its warning; a guess is not.
            if not verdict.warnings and not is_kind(item, graph):
                yield Treatment(
                    item.name,
                    disease.name,
                    item.type,
                    "predicted",
                    None,
                    link.confidence,
                    (),
                    verdict.cautions,
                    link.evidence,
                )
