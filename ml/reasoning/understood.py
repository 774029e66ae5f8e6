"""What was made of the typed context, for the clinician to check."""

from collections.abc import Iterable
from dataclasses import dataclass

from ml.graph.snapshot import Entity
from ml.reasoning.notes.reader import Respelling
from ml.reasoning.patient import Patient


@dataclass(frozen=True)
class Understood:
    age: int | None
    sex: str
    present: tuple[str, ...]
    absent: tuple[str, ...]
    allergies: tuple[str, ...]
    medications: tuple[str, ...]
    conditions: tuple[str, ...]
    unread: tuple[str, ...]
    respelled: tuple[Respelling, ...] = ()
    denied_conditions: tuple[str, ...] = ()


def understood(patient: Patient) -> Understood:
    return Understood(
        patient.age,
        patient.sex,
        names(patient.present),
        names(patient.absent),
        names(patient.allergies),
        names(patient.medications),
        names(patient.conditions),
        patient.unread,
        patient.respelled,
        names(patient.denied_conditions),
    )


def names(entities: Iterable[Entity]) -> tuple[str, ...]:
    return tuple(entity.name for entity in entities)
