"""The departments that see the conditions in question."""

from collections import defaultdict
from dataclasses import dataclass

from ml.graph.schema import Relation
from ml.graph.snapshot import Snapshot
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, strongest_first, total
from ml.reasoning.patient import Patient
from ml.reasoning.stakes import stakes

LENGTH = 3


@dataclass(frozen=True)
class Referral:
    name: str
    """The department."""
    score: float
    conditions: tuple[str, ...]
    evidence: tuple[Evidence, ...]


def referrals(conditions: list[Condition], patient: Patient, graph: Snapshot) -> list[Referral]:
    terms = defaultdict(list)
    for condition, stake in zip(conditions, stakes(conditions), strict=True):
        for triple in graph.outgoing(graph.entities[condition.id], Relation.CO_DEPARTMENT):
            terms[triple.tail].append(evidence(f"Sees {condition.name}", stake, triple))
    found = []
    for department, reasons in terms.items():
        best = strongest_first(reasons)
        names = tuple(term.facts[0].head for term in best)
        found.append(Referral(department.name, total(best), names, best))
    return sorted(found, key=lambda referral: (-referral.score, referral.name))[:LENGTH]
