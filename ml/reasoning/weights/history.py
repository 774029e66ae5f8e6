"""What was so before the complaint: how common a condition is, and what the patient has."""

from collections.abc import Iterator
from math import log

from ml.graph.schema import PREVALENCE, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.patient import Patient
from ml.reasoning.weights.term import USUAL_PREVALENCE, Term, prevalence

KNOWN = 5.0  # times the odds, for a known condition or a form of it
COMPLICATION = 3.0
DENIED = 0.2  # "no history of asthma" does not rule out a first attack


def prior(disease: Entity) -> Term:
    how_common = disease.prevalence.replace("_", " ") or "not recorded"
    weight = log(prevalence(disease) / PREVALENCE[USUAL_PREVALENCE])
    return Term(disease, f"Prevalence: {how_common}", weight)


def history(patient: Patient, graph: Snapshot) -> Iterator[Term]:
    """One term at most for each disease, as risks overlap."""
    found: dict[Entity, Term] = {}
    for known in patient.conditions:
        for broader, path in graph.broader(known).items():
            for triple in graph.outgoing(broader, Relation.CONCURRENT_DISEASE):
                summary = f"A complication of {known.name}"
                found[triple.tail] = Term(triple.tail, summary, log(COMPLICATION), (triple, *path))
    for conditions, word, odds in (
        (patient.denied_conditions, "denied", DENIED),
        (patient.conditions, "known", KNOWN),
    ):
        for condition in conditions:
            for kind, path in graph.narrower(condition).items():
                found[kind] = Term(kind, f"{condition.name} {word}", log(odds), path)
    return iter(found.values())
