"""Treatments hang under a condition, and apply only if it is confirmed."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.patient import Patient
from ml.reasoning.safety import Conflict, conflicts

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
    leading: list[Condition], predicted: list[Hypothesis], patient: Patient, graph: Snapshot
) -> list[Treatment]:
    """The recorded ones, then the predicted ones, each in the order of the differential."""
    diseases = [graph.entities[condition.id] for condition in leading]
    found = [treatment for disease in diseases for treatment in _recorded(disease, patient, graph)]
    return found + [
        Treatment(
            link.tail.name,
            disease.name,
            link.tail.type,
            "predicted",
            None,
            link.confidence,
            (),
            (),
            link.evidence,
        )
        for disease in diseases
        for link in predicted
        # A recorded treatment is worth showing with its warning; a guess is not.
        if link.head.id == disease.id
        and link.relation in RELATIONS
        and not conflicts(graph.entities[link.tail.id], patient, graph)
    ]


def _recorded(disease: Entity, patient: Patient, graph: Snapshot) -> list[Treatment]:
    patient = replace(patient, conditions=(*patient.conditions, disease))  # "if it is confirmed"
    found = [
        Treatment(
            triple.tail.name,
            disease.name,
            triple.tail.type,
            "recorded",
            triple.grade,
            triple.strength,
            conflicts(triple.tail, patient, graph),
            (),
            (evidence(f"Recorded for {disease.name}", triple.strength, triple),),
        )
        for relation in RELATIONS
        for triple in graph.outgoing(disease, relation)
    ]
    return sorted(found, key=lambda treatment: (bool(treatment.warnings), -treatment.score))
