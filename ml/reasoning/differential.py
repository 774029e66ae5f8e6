"""Rank conditions by naive Bayes. A condition's score is the sum of its evidence, in log odds."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain
from math import log

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.evidence import Evidence, evidence, strongest_first, total
from ml.reasoning.patient import Patient
from ml.reasoning.weights.findings import against_findings, for_findings
from ml.reasoning.weights.history import history, is_risk, prior
from ml.reasoning.weights.symptoms import against_symptoms, for_symptoms, unmentioned
from ml.reasoning.weights.term import Term
from ml.reasoning.weights.typical import typical
from ml.vision.reading import Finding

LENGTH = 10
FURTHER_DONT_MISS = 5
MIN_SUPPORT = 0.5  # so that being common is not enough to be listed
REAL_SUPPORT = 0.5  # of the best supported condition's, to be kept in sight as not to be missed
NEGLIGIBLE = 0.05
CANDIDATES = 120  # by findings, symptoms and prevalence; only they are weighed further
SHORTLIST = 40
SAME_FAMILY = 0.3  # times the odds, below a form of the same condition

Terms = dict[Entity, list[Term]]


@dataclass(frozen=True)
class Condition:
    id: str
    name: str
    synonyms: tuple[str, ...]
    score: float
    dont_miss: bool
    departments: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    """What speaks for it and then against it, and last its prevalence."""


def differential(findings: list[Finding], patient: Patient, graph: Snapshot) -> list[Condition]:
    """Only conditions that a finding or a symptom speaks for, best first.

    After the first ten come only those that are not to be missed.
    """
    if not any(f.present for f in findings) and all(is_risk(s, graph) for s in patient.present):
        return []
    terms = _supported(chain(for_findings(findings, graph), for_symptoms(patient, graph)), patient)
    _add(terms, chain(against_findings(findings, graph), against_symptoms(patient, graph)))
    support = {disease: _sum(found) for disease, found in terms.items()}
    real = REAL_SUPPORT * max([MIN_SUPPORT, *support.values()])
    in_sight = {disease for disease in terms if disease.dont_miss and support[disease] >= real}
    likely = nlargest(CANDIDATES, terms, key=lambda d: support[d] + prior(d).weight)
    terms = {disease: terms[disease] for disease in (*likely, *in_sight)}
    _add(terms, chain(unmentioned(terms, patient, graph), history(patient, graph)))
    _add(terms, typical(list(terms), patient, graph))
    _add(terms, _repeats(_ranked(terms)[:SHORTLIST], graph))
    ranked = _ranked(terms)
    dangerous = [disease for disease in ranked[LENGTH:] if disease in in_sight]
    listed = ranked[:LENGTH] + dangerous[:FURTHER_DONT_MISS]
    return [_condition(disease, terms[disease], graph) for disease in listed]


def _supported(found: Iterable[Term], patient: Patient) -> Terms:
    terms: Terms = defaultdict(list)
    for term in found:
        if term.weight > NEGLIGIBLE:
            terms[term.disease].append(term)
    return {
        disease: some
        for disease, some in terms.items()
        if _sum(some) >= MIN_SUPPORT and patient.may_have(disease)
        # Taking a statin is no reason to list its myopathy for a cough.
        if not all(term.is_risk for term in some)
    }


def _add(terms: Terms, found: Iterable[Term]) -> None:
    for term in found:
        if abs(term.weight) > NEGLIGIBLE and term.disease in terms:
            terms[term.disease].append(term)


def _sum(terms: Iterable[Term]) -> float:
    """As the evidence will show it."""
    return round(sum([round(term.weight, 3) for term in terms]), 3)


def _ranked(terms: Terms) -> list[Entity]:
    return sorted(terms, key=lambda d: (-_sum((*terms[d], prior(d))), d.name))


def _repeats(ranked: list[Entity], graph: Snapshot) -> list[Term]:
    """ "Migraine" says little more after "Migraine with aura", and takes another's place."""
    found: dict[Entity, Term] = {}
    for place, disease in enumerate(ranked):
        for broader, path in graph.broader(disease).items():
            if broader in ranked[place + 1 :]:
                summary = f"{disease.name}, a form of it, fits better"
                found.setdefault(broader, Term(broader, summary, log(SAME_FAMILY), path))
    return list(found.values())


def _condition(disease: Entity, terms: list[Term], graph: Snapshot) -> Condition:
    *shown, common = (evidence(t.summary, t.weight, *t.path) for t in (*terms, prior(disease)))
    reasons = (*strongest_first(shown), common)
    departments = tuple(t.tail.name for t in graph.outgoing(disease, Relation.CO_DEPARTMENT))
    return Condition(
        disease.id,
        disease.name,
        disease.synonyms,
        total(reasons),
        disease.dont_miss,
        departments,
        reasons,
    )
