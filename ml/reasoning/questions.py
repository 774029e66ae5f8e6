"""The symptoms whose presence or absence would say most about which condition it is."""

from dataclasses import dataclass

from ml.graph.schema import Relation
from ml.graph.snapshot import Snapshot
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, total
from ml.reasoning.patient import Patient

LENGTH = 3


@dataclass(frozen=True)
class Question:
    name: str
    """The symptom to ask about."""
    score: float
    favours: tuple[str, ...]
    """The conditions that a yes speaks for."""
    against: tuple[str, ...]
    evidence: tuple[Evidence, ...]


def questions(conditions: list[Condition], patient: Patient, graph: Snapshot) -> list[Question]:
    found = {}
    for c in conditions:
        for t in graph.outgoing(graph.entities[c.id], Relation.DISEASE_SYMPTOM):
            if t.tail not in patient.present + patient.absent and t.tail not in found:
                terms = (evidence(f"Speaks for {c.name}", t.strength, t),)
                others = tuple(o.name for o in conditions if o is not c)
                found[t.tail] = Question(t.tail.name, total(terms), (c.name,), others, terms)
    return sorted(found.values(), key=lambda question: -question.score)[:LENGTH]
