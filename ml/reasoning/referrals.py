"""The departments that are likeliest to be the right one, with dangers counted more."""

from collections import defaultdict
from dataclasses import dataclass

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, strongest_first, total
from ml.reasoning.patient import Patient
from ml.reasoning.stakes import stakes

LENGTH = 3
ADULT, OLD = 16, 65
# Who sees the patient instead, where a department is not for their age or sex.
FOR_CHILD = {
    "General medicine": "Pediatrics",
    "Geriatrics": "Pediatrics",
    "General surgery": "Pediatric surgery",
}
FOR_ADULT = {"Pediatrics": "General medicine", "Pediatric surgery": "General surgery"}
FOR_YOUNGER_ADULT = FOR_ADULT | {"Geriatrics": "General medicine"}
NOT_FOR_MALE = ("Gynecology", "Obstetrics")
NOT_FOR_DANGER = ("Primary care", "Physiotherapy")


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
        for department, triple in _departments(
            graph.entities[condition.id], patient, graph
        ).items():
            summary = f"Sees {condition.name}"
            if department != triple.tail:
                summary += f" at this age, in place of {triple.tail.name}"
            if condition.dont_miss:
                summary += ", not to be missed"
            terms[department].append(evidence(summary, stake * triple.strength, triple))
    found = []
    for department, reasons in terms.items():
        best = strongest_first(reasons)
        names = tuple(term.facts[0].head for term in best)
        found.append(Referral(department.name, total(best), names, best))
    return sorted(found, key=lambda referral: (-referral.score, referral.name))[:LENGTH]


def _departments(disease: Entity, patient: Patient, graph: Snapshot) -> dict[Entity, Triple]:
    def named(name: str) -> Entity | None:
        return graph.entity(entity_id(EntityType.DEPARTMENT, name))

    barred = set(map(named, NOT_FOR_MALE if patient.sex == "male" else ()))
    triples = [t for t in graph.outgoing(disease, Relation.CO_DEPARTMENT) if t.tail not in barred]
    if disease.dont_miss:
        routine = set(map(named, NOT_FOR_DANGER))
        triples = [triple for triple in triples if triple.tail not in routine] or triples
    instead = {named(name): named(other) for name, other in _instead(patient.age).items()}
    found = {t.tail: t for t in triples if t.tail not in instead and patient.may_have(t.tail)}
    # An adult needs no stand-in for a children's department while another one is recorded.
    if not found or (patient.age is not None and patient.age < ADULT):
        for triple in triples:
            if other := instead.get(triple.tail):
                found.setdefault(other, triple)
    return found


def _instead(age: int | None) -> dict[str, str]:
    if age is None:
        return {}
    return FOR_CHILD if age < ADULT else FOR_YOUNGER_ADULT if age < OLD else FOR_ADULT
