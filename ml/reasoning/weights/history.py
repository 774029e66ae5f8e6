"""What was so before the complaint: how common a condition is, and what the patient has."""

import re
from collections.abc import Iterator
from math import log

from ml.graph.schema import PREVALENCE, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.patient import Patient
from ml.reasoning.weights.term import USUAL_PREVALENCE, Term, prevalence

TRUST = 0.75  # in prevalence: its grades are coarse, and a plain cold is seldom brought here
KNOWN = 5.0  # times the odds, for a known condition or a form of it
COMPLICATION = 3.0
DENIED = 0.2  # "no history of asthma" does not rule out a first attack
_RISK = re.compile(
    r"^(Previous|Recent (travel|surgery)|Travel)"
    r"|^(?!Symptoms).* (smoking|use|exposure|contact|wear|atopy|build|vaccination|family)$"
    r"|(pregnancy|breastfeeding)$"
)


def is_risk(symptom: Entity, graph: Snapshot) -> bool:
    """The graph records smoking and travel as symptoms, but nobody complains of them."""
    return all(_RISK.search(broader.name) for broader in graph.broader(symptom))


def prior(disease: Entity) -> Term:
    how_common = disease.prevalence.replace("_", " ") or "not recorded"
    weight = TRUST * log(prevalence(disease) / PREVALENCE[USUAL_PREVALENCE])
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
